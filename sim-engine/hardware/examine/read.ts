// From a person's files to a netlist whose operands suit a field, with a guess at its ports.
import { InputError } from '../../base';
import type { Field } from '../../math';
import type { UnitSource } from '../../designs';
import { elaborate } from '../netlist/elaborate';
import { SourceError, type CellNetlist } from '../netlist/netlist';
import type { Watcher } from '../synthesis/tool';
import {
  defaultsOf,
  givenParameters,
  modulusSetting,
  operandBits,
  widthSettings,
  type Parameters,
} from './parameters';
import { guessRoles, type Guess } from './roles';
import { bareVhdl, isVhdl, refuse, type Found } from './sources';

export interface UnitTools extends Watcher {
  /** VHDL to Verilog, where GHDL can be run. */
  translate?(unit: Found, generics: Parameters): Promise<string>;
}

export interface ReadModule extends Pick<Found, 'sources' | 'systemVerilog'> {
  top: string;
  netlist: CellNetlist;
  ports: Guess[];
  parameters: Parameters;
  /** Every parameter that it has, with its value. */
  defaults: [string, bigint][];
  translation?: string;
}

type Reading = Omit<ReadModule, 'ports'>;

function genericsOf({ files, top }: Found): [string, bigint][] {
  const [, list = ''] =
    new RegExp(`\\bentity\\s+${top}\\s+is\\s+generic\\b([^]*?)\\bport\\b`).exec(
      bareVhdl(Object.values(files).join('\n')),
    ) ?? [];
  return [
    ...list.matchAll(/(\w+)\s*:\s*(?:integer|natural|positive)[^;:]*(?::=\s*(\d+)\s*[;)])?/g),
  ].map(([, name, value = '0']) => [name, BigInt(value)]);
}

async function readVhdl(unit: Found, parameters: Parameters, tools: UnitTools): Promise<Reading> {
  if (!tools.translate)
    return refuse(
      'VHDL is read on the command line, where GHDL is installed: ladderscope unit FILE --curve ID.',
    );
  const translation = await tools.translate(unit, parameters);
  const top = new RegExp(`^module (${unit.top})\\b`, 'im').exec(translation)?.[1] ?? unit.top;
  const sources = [`${top}.ghdl.v`];
  const netlist = await elaborate({ files: { [sources[0]]: translation }, sources, top }, tools);
  return { top, sources, translation, netlist, parameters, defaults: genericsOf(unit) };
}

async function readVerilog(
  unit: Found,
  parameters: Parameters,
  tools: UnitTools,
): Promise<Reading> {
  const { top, sources, systemVerilog } = unit;
  try {
    const netlist = await elaborate({ ...unit, parameters }, tools);
    return { top, sources, systemVerilog, netlist, parameters, defaults: defaultsOf(netlist) };
  } catch (error) {
    if (systemVerilog || !(error instanceof SourceError)) throw error;
    // Many files that end in .v are SystemVerilog. The reading that got further has the true fault.
    return readVerilog({ ...unit, systemVerilog: true }, parameters, tools).catch(
      (second: unknown) => {
        throw second instanceof SourceError &&
          second.file === error.file &&
          second.line < error.line
          ? error
          : second;
      },
    );
  }
}

export async function readModule(
  unit: Found,
  source: UnitSource,
  field: Field,
  tools: UnitTools,
): Promise<ReadModule> {
  const reader = unit.sources.some(isVhdl) ? readVhdl : readVerilog;
  // A generic need not have a default.
  const unset = reader === readVhdl ? genericsOf(unit).filter(([, value]) => value === 0n) : [];
  const first = await reader(
    unit,
    Object.fromEntries(unset.map(([name]) => [name, `${field.bits}`])),
    tools,
  );
  const read = async (parameters: Parameters): Promise<ReadModule> => {
    const all = { ...first.parameters, ...parameters };
    const reading =
      Object.keys(parameters).length === 0
        ? first
        : await reader({ ...unit, systemVerilog: first.systemVerilog }, all, tools);
    return { ...reading, ports: guessRoles(reading.netlist, source.roles) };
  };
  const given = givenParameters(
    source.parameters ?? {},
    first.defaults.map(([name]) => name),
  );
  const free = first.defaults.filter(([name]) => !Object.hasOwn(given, name));
  const usual = await read(given);
  const bits = operandBits(usual.ports);
  const hasPort = usual.ports.some(({ role }) => role === 'modulus');
  const modulus = hasPort || reader === readVhdl ? {} : modulusSetting(free, bits, field);
  for (const width of bits === field.bits ? [] : widthSettings(free, bits, field)) {
    const fitted = await read({ ...width, ...modulus, ...given }).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      return undefined;
    });
    const spare = fitted && operandBits(fitted.ports) - field.bits;
    if (spare !== undefined && spare >= 0 && spare <= 2) return fitted!;
  }
  return Object.keys(modulus).length > 0 ? read({ ...modulus, ...given }) : usual;
}
