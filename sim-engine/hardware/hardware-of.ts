import { modelKey } from '../../wasm/model';
import { InputError } from '../base';
import type { Processor } from '../designs';
import type { Core } from '../simulate';
import { withBuildFiles } from './board/build-files';
import { resolveTarget } from './board/resolve-target';
import type { Files } from './verilog/rtl-files';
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

/** What Verilator compiles for a processor, and the name of the model that comes out. */
export function modelSources(processor: Processor): { files: Files; key: string } {
  const files = hardwareOf(processor).modelFiles();
  return { files, key: modelKey(files) };
}

/** An export is a pure function from a configuration to files. */
export function buildBundle(core: Core, processor: Processor): Files {
  const target = resolveTarget(processor, hardwareOf(processor).buses);
  // The RTL's parameters default to the clock that the build gives its bus.
  const hardware = hardwareOf({ ...processor, clockMHz: target.busMHz });
  const { bus } = target;
  return withBuildFiles(hardware.bundle(core, bus), processor, target, hardware.top(bus));
}
