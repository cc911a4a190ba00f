import type { Processor } from '../../sim-engine/designs/config/processor';
import type { Extension } from '../../sim-engine/compile/risc/isa';
import type { Replay } from '../../sim-engine/simulate/risc/replay';
import { core, processorOf } from './simulator';

/** By `ise`. */
export const EXTENSIONS: Extension[] = ['none', 'fused', 'serial', 'parallel'];

export function riscProcessor(curve: string, extension: Extension): Processor {
  return processorOf(`puttmann-ncore curve=${curve} ise=${EXTENSIONS.indexOf(extension)}`);
}

export function replayOf(curve: string, extension: Extension): Replay {
  const processor = riscProcessor(curve, extension);
  return core.replay(processor, processor.job).replay;
}
