// What a machine's hardware is made of. It comes from the body and the netlist that the Verilog is
// written from, so it cannot drift from what is exported.
import { isDirect, netlistOf, type Machine, type Resources } from '../../model';
import { encodingOf } from '../../compile';
import { coreBody } from '../verilog/core-module';
import { peripheralBody } from '../verilog/peripheral-module';
import { isSinglePort } from '../verilog/ram-ports';
import type { Instance } from '../verilog/verilog';

export interface CostedPart {
  /** A library module, or one of the two below. */
  module: string;
  instance: string;
  /** Of a list of 16-bit constants, the first: the highest exponent, or the deepest tap. */
  parameters: Record<string, number>;
  /** Given for a person's own unit, which has no fitted cost. */
  area?: Resources;
}

/** The top module's own logic: multiplexers before ports and operands, and instruction decoding. */
export const WIRING = 'wiring';
/** All of a multi-core but its cores. */
export const SYSTEM = 'system';

export function partOf({ module, name, parameters }: Instance): CostedPart {
  const numbers = Object.entries(parameters).flatMap(([key, value]) =>
    typeof value === 'string' ? [] : [[key, [value].flat()[0]]],
  );
  return { module, instance: name, parameters: Object.fromEntries(numbers) };
}

/** The machine whose units are hardware: a host's own are software. */
export function datapathOf(machine: Machine): Machine | undefined {
  const { host } = machine;
  if (!host) return machine;
  return host.peripheral?.kind === 'datapath' ? host.peripheral.datapath : undefined;
}

const sum = (terms: number[]): number => terms.reduce((a, b) => a + b, 0);

/** A 6-input LUT chooses among three signals, given their two conditions. */
const multiplexerLuts = (choices: number): number => Math.ceil(Math.max(0, choices - 1) / 2);

function wiringOf(machine: Machine, isCore: boolean): CostedPart['parameters'] {
  const { wordBits, memories } = machine;
  const { addressBits, fieldBits } = encodingOf(machine);
  const { ports, operands } = netlistOf(machine);
  const users = ports.map(({ connections, host }) => connections.length + Number(!!host));
  const writers = ports.map(
    ({ connections, host }) =>
      connections.filter(({ writes }) => writes).length + Number(!!host && host !== 'read'),
  );
  const sources = operands.flat().map(({ length }) => length);
  // The host's port and the units' are one more choice apart where they share a port of the RAM.
  const shared = memories.filter(
    ({ kind }, i) => kind === 'ram' && isSinglePort(machine, i),
  ).length;
  const direct = isDirect(machine);
  // A word from registers is held for the host, and for each unit that asks for words.
  const held = direct ? 1 + operands.filter(({ length }) => length === 0).length : 0;
  return {
    DATA: wordBits * sum([...writers, ...sources].map(multiplexerLuts)),
    ADDRESS: addressBits * sum(users.map(multiplexerLuts)),
    FIELD_BITS: fieldBits,
    SHARED: wordBits * shared,
    HOST_READ: isCore && !direct ? wordBits : 0,
    IS_CORE: Number(isCore),
    HELD: wordBits * held,
  };
}

/** The parts of one core, or of a host's peripheral. */
export function partsOf(machine: Machine): CostedPart[] {
  const datapath = datapathOf(machine);
  const body = machine.host ? peripheralBody(machine) : coreBody(machine);
  const parts = body.flatMap((item) => {
    if (typeof item === 'string') return [];
    const area = machine.units.find(({ rtl }) => rtl.module === item.module)?.own?.area;
    return { ...partOf(item), ...(area && { area }) };
  });
  if (!datapath) return parts;
  return [
    ...parts,
    { module: WIRING, instance: WIRING, parameters: wiringOf(datapath, !machine.host) },
  ];
}

export const systemPart = (cores: number): CostedPart => ({
  module: SYSTEM,
  instance: SYSTEM,
  parameters: { CORES: cores },
});
