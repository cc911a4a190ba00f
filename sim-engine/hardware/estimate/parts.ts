// What a machine's hardware is made of. It is read from the generated Verilog, so that it cannot
// drift from what is exported.
import { coreModule } from '../verilog/core-module';
import { encodingOf } from '../../compile/encoding';
import { peripheralModule } from '../verilog/peripheral-module';
import { isSinglePort } from '../verilog/ram-ports';
import type { Link, Machine, Unit } from '../../model/machine';

export interface Part {
  /** A library module, or one of the two below. */
  module: string;
  instance: string;
  /** Of a list of 16-bit constants, the first: the highest exponent, or the deepest tap. */
  parameters: Record<string, number>;
}

/** The top module's own logic: multiplexers before ports and operands, and instruction decoding. */
export const WIRING = 'wiring';
/** All of a multi-core but its cores. */
export const SYSTEM = 'system';

export function instancesIn(verilog: string): Part[] {
  const instances = verilog.matchAll(/^ +(ls_\w+) (?:#\(\n([^]*?)\n +\) )?(u_\w+) \($/gm);
  return [...instances].map(([, module, settings = '', instance]) => {
    const numbers = settings.matchAll(/\.(\w+) *\((?:\{\s*16'd)?(\d+)/g);
    const parameters = Object.fromEntries([...numbers].map(([, name, n]) => [name, Number(n)]));
    return { module, instance, parameters };
  });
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

const writesThrough = ({ links, timings }: Unit, link: Link): boolean =>
  timings.some(({ accesses }) => accesses.some((each) => each.write && links[each.link] === link));

function wiringOf(machine: Machine, isCore: boolean): Part['parameters'] {
  const { ports, units, hostPorts, wordBits, memories } = machine;
  const { addressBits, fieldBits } = encodingOf(machine);
  const count = (port: number, test: (unit: Unit, link: Link) => boolean): number =>
    Number(hostPorts.includes(port)) +
    units.flatMap((unit) => unit.links.filter((l) => l.ports.includes(port) && test(unit, l)))
      .length;
  const users = ports.map((_, port) => count(port, () => true));
  const writers = ports.map(({ only }, port) => (only === 'read' ? 0 : count(port, writesThrough)));
  // The host's port and the units' are one more choice apart where they share a port of the RAM.
  const shared = memories.filter(
    ({ kind }, i) => kind === 'ram' && isSinglePort(machine, i),
  ).length;
  const direct = memories[0].kind === 'registers';
  const sources = (direct ? units : []).flatMap(({ timings }) =>
    [0, 1].map(
      (operand) => new Set(timings.flatMap(({ reads }) => reads[operand]?.link ?? [])).size,
    ),
  );
  return {
    DATA: wordBits * sum([...writers, ...sources].map(multiplexerLuts)),
    ADDRESS: addressBits * sum(users.map(multiplexerLuts)),
    FIELD_BITS: fieldBits,
    SHARED: wordBits * shared,
    HOST_READ: isCore && !direct ? wordBits : 0,
    IS_CORE: Number(isCore),
    HELD: direct ? wordBits : 0,
    FAN_IN: Math.max(...users),
  };
}

/** The parts of one core, or of a host's peripheral. */
export function partsOf(machine: Machine): Part[] {
  const datapath = datapathOf(machine);
  const parts = instancesIn(machine.host ? peripheralModule(machine) : coreModule(machine));
  if (!datapath) return parts;
  return [
    ...parts,
    { module: WIRING, instance: WIRING, parameters: wiringOf(datapath, !machine.host) },
  ];
}

export const systemPart = (cores: number): Part => ({
  module: SYSTEM,
  instance: SYSTEM,
  parameters: { CORES: cores },
});
