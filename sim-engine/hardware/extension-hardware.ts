// The unit behind a processor's added instructions. The processor itself is only simulated.
import { loadModel } from '../../wasm/model';
import { CheckError, formatCount } from '../base';
import type { Processor } from '../designs';
import { extensionBundle } from './bundle/extension-bundle';
import { checkUnit } from './extension/check';
import { unitModelFiles, EXTENSION_UNITS, type ExtensionUnit } from './extension/sources';
import type { Hardware } from './hardware';
import { describeDifference } from './lockstep/difference';
import { finish } from './lockstep/rtl-core';
import { port, type PortDeclaration } from './verilog/verilog';

function portsOf(verilog: string): PortDeclaration[] {
  const declarations = verilog.matchAll(/^ +(?:in|out)put +wire +(?:\[ *(\d+):0\])? *(\w+)/gm);
  return [...declarations].map(([, top = '0', name]) => port(name, Number(top) + 1, ''));
}

export function extensionHardware(processor: Processor, unit: ExtensionUnit): Hardware {
  return {
    modelFiles: () => unitModelFiles(unit),
    async load(bytes, core) {
      const model = await loadModel(bytes);
      return {
        // If the unit gives every answer that the simulator gave, the run on it is the same run.
        run(job) {
          const { outcome, replay } = core.replay(processor, job);
          const { difference } = finish(checkUnit(model, replay));
          if (difference) throw new CheckError(describeDifference(difference));
          return outcome;
        },
        lockstep: (job) => checkUnit(model, core.replay(processor, job).replay),
      };
    },
    agreement: ({ accesses }, model) =>
      `The ${model} of the extension’s unit agrees with the simulator on all ${formatCount(accesses)} uses in this run: the words that it writes, and its cycles. The processor around it is only simulated.`,
    // It is a stage of a pipeline, and no bus could reach it there.
    buses: ['native'],
    top: () => ({
      module: EXTENSION_UNITS[unit].module,
      ports: portsOf(EXTENSION_UNITS[unit].text),
    }),
    bundle: (core) => extensionBundle(core, processor, unit),
  };
}
