import type { Machine } from '../../model';
import { UNIT_VERILOG } from '../../units';
import { CORE_MODULE, coreModule } from './core-module';
import type { HostSlots } from './host-slots';
import { HOSTED_MODULE, hostedModule } from './hosted-module';
import { PERIPHERAL_MODULE, peripheralModule } from './peripheral-module';

export type Files = Record<string, string>;

export const LICENCE_LINE = 'SPDX-License-Identifier: MIT';

const WIRING = import.meta.glob<string>('./rtl/*.v', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** By file name. */
const LIBRARY = Object.fromEntries(
  Object.entries({ ...UNIT_VERILOG, ...WIRING }).map(([path, text]) => [
    path.split('/').at(-1),
    text,
  ]),
);

/** A module, and every library module that it needs, by file name. */
export function withLibrary(top: string, topText: string, machine?: Machine): Files {
  const adapters = machine?.units.map(({ rtl, own }) => [rtl.module, own?.adapter]) ?? [];
  const textOf = (module: string): string =>
    LIBRARY[`${module}.v`] ?? Object.fromEntries(adapters)[module];
  const files: Files = {};
  const add = (module: string, text: string): void => {
    files[`${module}.v`] = `// ${LICENCE_LINE}\n${text}`;
    for (const [, used] of text.matchAll(/^\s+(ls_\w+) (?:#|u_)/gm)) {
      if (!(`${used}.v` in files)) add(used, textOf(used));
    }
  };
  add(top, topText);
  return files;
}

/** The hardware: a core, or the peripheral of a host. */
export function rtlFiles(machine: Machine, slots?: HostSlots): Files {
  return machine.host
    ? withLibrary(PERIPHERAL_MODULE, peripheralModule(machine), machine)
    : withLibrary(CORE_MODULE, coreModule(machine, slots), machine);
}

export interface Sources {
  files: Files;
  /** Those among them that a tool reads, in order. */
  sources: string[];
  systemVerilog?: boolean;
}

export const NO_SOURCES: Sources = { files: {}, sources: [] };

/** The Verilog that a person brought, which nothing of ours changes. */
export function ownSourcesOf({ units }: Machine, folder = ''): Sources {
  const modules = units.flatMap(({ own }) => own?.module ?? []);
  const files = modules.flatMap((module) => Object.entries(module.files));
  return {
    files: Object.fromEntries(files.map(([name, text]) => [folder + name, text])),
    sources: [...new Set(modules.flatMap(({ sources }) => sources))].map((name) => folder + name),
    systemVerilog: modules.some(({ systemVerilog }) => systemVerilog),
  };
}

/** What a simulation needs besides: the host, if there is one. */
export function hostFiles(machine: Machine, alone = false): Files {
  return machine.host ? withLibrary(HOSTED_MODULE, hostedModule(machine, alone)) : {};
}

/** The module that has the native interface. */
export const simulatedTop = ({ host }: Machine): string => (host ? HOSTED_MODULE : CORE_MODULE);
