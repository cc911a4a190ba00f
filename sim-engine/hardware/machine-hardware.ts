// A core, or a peripheral with a model of its host.
import { formatCount } from '../base';
import { BUSES } from '../model';
import { encodingOf } from '../compile';
import { hostInputs, type Processor } from '../designs';
import { Run } from '../simulate';
import { coreBundle, peripheralBundle } from './bundle/bundle';
import { coreFront, peripheralFront } from './bus/apb-top';
import { busTop } from './bus/tops';
import type { Hardware } from './hardware';
import { lockstep } from './lockstep/lockstep';
import { finish, RtlCore } from './lockstep/rtl-core';
import { CORE_MODULE, corePorts } from './verilog/core-module';
import { PERIPHERAL_MODULE, PERIPHERAL_PORTS } from './verilog/peripheral-module';
import { modelFiles } from './verilog/probe';

export function machineHardware(processor: Processor): Hardware {
  const { machine } = processor;
  const [front, bundle, native] = machine.host
    ? [peripheralFront, peripheralBundle, { module: PERIPHERAL_MODULE, ports: PERIPHERAL_PORTS }]
    : [
        coreFront,
        coreBundle,
        { module: CORE_MODULE, ports: corePorts(machine, encodingOf(machine)) },
      ];
  return {
    modelFiles: () => modelFiles(machine),
    async load(model, core) {
      const rtl = await RtlCore.load(model, processor);
      return {
        run: (job) => finish(rtl.run(job)),
        lockstep(job) {
          const inputs = hostInputs(processor, job);
          const { outcome, trace } = core.trace(processor, inputs);
          return lockstep(rtl, new Run(processor, trace), inputs, outcome);
        },
      };
    },
    agreement: ({ cycles, accesses }, model) =>
      machine.host
        ? `The ${model} of the peripheral, driven by a model of the host, agrees with the simulator in all ${formatCount(cycles)} cycles: the address and value of ${formatCount(accesses)} bus transfers and memory accesses.`
        : `The ${model} of the generated RTL agrees with the simulator in all ${formatCount(cycles)} cycles: every issue, and the port, address and value of ${formatCount(accesses)} memory accesses.`,
    buses: BUSES,
    top: (bus) => (bus === 'native' ? native : busTop(front(processor), bus)),
    bundle: (core, bus) => bundle(core, processor, bus),
  };
}
