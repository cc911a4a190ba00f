// The only way to state a machine. A paper's parameters give one, and a fork starts from that value.
import type { Memory, Sequencer } from './machine';
import type { OwnUnit } from './own-unit';

/**
 * `ports` is a unit's one way to memory: it reads through one of them, and writes through all. Any
 * other unit has ports to write, and one that it `reads` everything through, or sources for each operand.
 */
export const WIRES = ['ports', 'reads', 'a', 'b', 'writes'] as const;
export type Wire = (typeof WIRES)[number];

export interface UnitPlan extends Partial<Record<Wire, string[]>> {
  id: string;
  type: string;
  /** The field of the instruction word that starts it, counted from 1. */
  field: number;
  /** Cycles added to the latency of each operation. */
  idle?: number;
  /** The settings that its kind declares. */
  [setting: string]: string | string[] | number | number[] | undefined;
}

export interface Blueprint {
  /** None, if a processor keeps the values in its own memory. */
  memories: { kind: Exclude<Memory['kind'], 'software'>; reads?: number }[];
  /** Registers are mirrors, so each write port goes to all of them. */
  writePorts?: number;
  /** If given, word-serial units stand behind operand registers, on ports of this width. */
  busBits?: number;
  slots: number;
  workingSlots?: number;
  issue: Sequencer['issue'];
  fetch: number;
  programDepth: number;
  units: UnitPlan[];
  /** They take the place of some of those. A configuration stores them beside its blueprint. */
  own?: OwnUnit[];
}

export const LIMITS = {
  units: 20,
  memories: 8,
  reads: 8,
  writePorts: 6,
  idle: 1000,
  fetch: 8,
  slots: [16, 32, 64, 128, 256],
  programDepth: [128, 256, 512, 1024, 2048, 4096],
  busBits: [8, 16, 32],
};

export const numbered = (prefix: string, count: number, from = 1): string[] =>
  Array.from({ length: count }, (_, i) => `${prefix}${from + i}`);

/** "mul" for one unit, and "mul1", "mul2" for more. */
export const idsOf = (prefix: string, count: number): string[] =>
  count === 1 ? [prefix] : numbered(prefix, count);

export const onRegisters = ({ memories }: Blueprint): boolean => memories[0]?.kind === 'registers';

/** Each memory's own ports: "2A" and "2B" for a RAM, "R3" and on for registers. */
export function portsByMemory({ memories }: Blueprint): string[][] {
  let next = 1;
  return memories.map(({ kind, reads = 0 }, i) =>
    kind === 'registers'
      ? numbered('R', reads, (next += reads) - reads)
      : [`${i + 1}A`, `${i + 1}B`],
  );
}

export const writePortsOf = ({ writePorts = 0 }: Blueprint): string[] => numbered('W', writePorts);

export const memoryOf = (blueprint: Blueprint, port: string): number =>
  portsByMemory(blueprint).findIndex((ports) => ports.includes(port));

export function memoryName(blueprint: Blueprint, memory: number): string {
  const [alone, numeral] = onRegisters(blueprint) ? ['Registers', 'M'] : ['RAM', 'RAM '];
  return blueprint.memories.length === 1 ? alone : `${numeral}${memory + 1}`;
}

export const endsOf = (unit: UnitPlan): string[] => WIRES.flatMap((wire) => unit[wire] ?? []);

const UNIT_NAMES: Record<string, string> = {
  mul: 'Multiplier',
  sqr: 'Squarer',
  add: 'Adder',
  xor: 'XOR',
  cascade: 'Cascade',
  shifter: 'Shifter',
};

/** "mul2" is "Multiplier 2". */
export const unitName = (id: string): string =>
  id.replace(/^([a-z]+)(\d*)$/, (_, prefix: string, number: string) =>
    `${UNIT_NAMES[prefix] ?? prefix} ${number}`.trim(),
  );
