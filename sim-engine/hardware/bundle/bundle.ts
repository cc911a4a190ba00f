// The export of a core, or of a peripheral with its host.
import type { Bus } from '../../model';
import type { Processor } from '../../designs';
import type { Core } from '../../simulate';
import { coreFront, peripheralFront } from '../bus/apb-top';
import { hostSlotsOf } from '../verilog/host-slots';
import { hostFiles, rtlFiles, type Files } from '../verilog/rtl-files';
import { assembleBundle } from './assemble';
import { microcodeFiles } from './common';
import { coreReadme } from './readme/core';
import { peripheralReadme } from './readme/peripheral';
import { coreSoftware } from './software/core-software';
import { peripheralSoftware } from './software/peripheral-software';
import { vectorBench } from './testbench';

export function coreBundle(core: Core, processor: Processor, bus: Bus): Files {
  const front = coreFront(processor);
  const bench = vectorBench(core, processor, front, bus);
  return assembleBundle(processor, front, bus, {
    readme: coreReadme(processor, bench.cycles, front, bus),
    rtl: {
      ...rtlFiles(processor.machine, hostSlotsOf(processor.image)),
      ...microcodeFiles(processor),
    },
    bench,
    software: coreSoftware(processor, front.registers),
  });
}

/** Its program is the host's, so the microcode goes with the host's model, into tb/. */
export function peripheralBundle(core: Core, processor: Processor, bus: Bus): Files {
  const { machine } = processor;
  const front = peripheralFront(processor);
  const bench = vectorBench(core, processor, front, bus);
  const host = { ...hostFiles(machine, bus !== 'native'), ...microcodeFiles(processor) };
  return assembleBundle(processor, front, bus, {
    readme: peripheralReadme(processor, bench.cycles, front, bus),
    rtl: rtlFiles(machine),
    bench: { ...bench, files: { ...bench.files, ...host } },
    software: peripheralSoftware(processor),
  });
}
