import { modelKey } from '../../wasm/model';
import { InputError } from '../base';
import { buildProcessor, withAllTasks, type Processor } from '../designs';
import { requireRightAlgorithm, type Core } from '../simulate';
import { withBuildFiles } from './board/build-files';
import { resolveTarget } from './board/resolve-target';
import { netlistModel } from './netlist/model';
import type { Watcher } from './synthesis/tool';
import { ownSourcesOf, type Files, type Sources } from './verilog/rtl-files';
import { extensionHardware } from './extension-hardware';
import type { Hardware } from './hardware';
import { machineHardware } from './machine-hardware';
import { systemHardware } from './system-hardware';

/** Throws an InputError that says why, if the processor has none. */
export function hardwareOf(processor: Processor): Hardware {
  const { noHardware, system, firmware } = processor;
  if (noHardware) throw new InputError(noHardware);
  if (firmware && firmware.extension !== 'none')
    return extensionHardware(processor, firmware.extension);
  return system?.kind === 'multi-core'
    ? systemHardware(processor, system)
    : machineHardware(processor);
}

/**
 * What a processor's model is made of, and its name. Verilator can read files and run commands, so a
 * person's `own` Verilog is never given to it.
 */
export function modelSources(processor: Processor): { files: Files; own?: Sources; key: string } {
  const [files, own] = [hardwareOf(processor).modelFiles(), ownSourcesOf(processor.machine)];
  const key = modelKey({ ...own.files, ...files });
  return own.sources.length > 0 ? { files, own, key } : { files, key };
}

export function buildNetlistModel(
  processor: Processor,
  watcher?: Watcher,
): Promise<Uint8Array<ArrayBuffer>> {
  const { files, own } = modelSources(processor);
  return netlistModel(files, own, watcher);
}

/** An export is a pure function from a configuration to files. */
export function buildBundle(core: Core, given: Processor): Files {
  requireRightAlgorithm(core, given.tasks ? buildProcessor(given.configuration) : given);
  const processor = withAllTasks(given);
  const target = resolveTarget(processor, hardwareOf(processor).buses);
  // The RTL's parameters default to the clock that the build gives its bus.
  const hardware = hardwareOf({ ...processor, clockMHz: target.busMHz });
  const { bus } = target;
  return withBuildFiles(hardware.bundle(core, bus), processor, target, hardware.top(bus));
}
