import { formatCount } from '../base';
import { BUSES, type MultiCore } from '../model';
import type { Processor } from '../designs';
import { systemBundle } from './bundle/system-bundle';
import { systemFront } from './bus/apb-top';
import { busTop } from './bus/tops';
import type { Hardware } from './hardware';
import { RtlSystem, systemModelFiles } from './lockstep/rtl-system';
import { systemLockstep } from './lockstep/system-lockstep';
import { SYSTEM_MODULE, systemPorts } from './verilog/system-module';

export function systemHardware(processor: Processor, system: MultiCore): Hardware {
  return {
    modelFiles: () => systemModelFiles(processor, system),
    async load(model, core) {
      const rtl = await RtlSystem.load(model, processor, system);
      return {
        run: (job) => rtl.run(job),
        lockstep: (job) => systemLockstep(rtl, core, processor, system, job),
      };
    },
    agreement: ({ cycles, accesses }, model) =>
      `The ${model} of the whole system agrees with the simulator in all ${formatCount(cycles)} cycles of the stream: every handshake, when each core is busy, every result, and the first core’s ${formatCount(accesses)} memory accesses.`,
    buses: BUSES,
    top: (bus) =>
      bus === 'native'
        ? { module: SYSTEM_MODULE, ports: systemPorts(processor) }
        : busTop(systemFront(processor), bus),
    bundle: (core, bus) => systemBundle(core, processor, system, bus),
  };
}
