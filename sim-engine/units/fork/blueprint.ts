// A machine as a person describes it, and the parts that the unit library offers for it.
import * as z from 'zod/mini';
import type { Unit } from '../../model/machine';

const names = z.optional(z.array(z.string()));

const unitSchema = z.strictObject({
  id: z.string(),
  type: z.string(),
  /** The field of the instruction word that starts it, counted from 1. */
  field: z.int(),
  /** A unit that asks for words reads through one of these, and writes through all. */
  ports: names,
  /** Any other has sources for each operand, and ports to write. */
  a: names,
  b: names,
  writes: names,
  /** Without it, a digit-serial multiplier follows the design's parameter. */
  digit: z.optional(z.int()),
  /** Cycles added to the latency of each operation. */
  idle: z.optional(z.int()),
  taps: z.optional(z.array(z.int())),
});

export const blueprintSchema = z.strictObject({
  memories: z.array(
    z.strictObject({ kind: z.enum(['ram', 'twin', 'registers']), reads: z.optional(z.int()) }),
  ),
  /** Registers are mirrors, so each write port goes to all of them. */
  writePorts: z.optional(z.int()),
  /** If given, word-serial units stand behind operand registers, on ports of this width. */
  busBits: z.optional(z.int()),
  slots: z.int(),
  workingSlots: z.optional(z.int()),
  issue: z.enum(['free', 'serial', 'paired', 'simd', 'chained']),
  fetch: z.int(),
  programDepth: z.int(),
  units: z.array(unitSchema),
});

export type Blueprint = z.infer<typeof blueprintSchema>;
export type UnitPlan = z.infer<typeof unitSchema>;

/** Units of one family speak to memory in the same way, so only they can share a machine. */
export type UnitFamily = 'words' | 'bus' | 'commanded' | 'wired' | 'limbs';

export const WIRES = ['ports', 'a', 'b', 'writes'] as const;
export type Wire = (typeof WIRES)[number];

export interface UnitType {
  label: string;
  module: string;
  kind: Unit['kind'];
  /** Its id is one of these, with or without a number. */
  prefixes: string[];
  wires: Wire[];
  settings: ('digit' | 'idle' | 'taps')[];
  /** It can copy a value and, but for limbs, test one for zero. */
  general?: boolean;
}

function type(
  label: string,
  module: string,
  kind: Unit['kind'],
  more: Partial<UnitType> = {},
): UnitType {
  const prefixes = [{ multiplier: 'mul', squarer: 'sqr', adder: 'add' }[kind as string] ?? kind];
  return { label, module, kind, prefixes, wires: ['ports'], settings: ['idle'], ...more };
}

const TWO: Partial<UnitType> = { wires: ['a', 'b', 'writes'], settings: [] };
const ONE: Partial<UnitType> = { wires: ['a', 'writes'], settings: [] };
const XOR = { ...TWO, prefixes: ['xor', 'add'] };
const shifter = type('Scalar shifter', 'ls_shifter', 'shifter', { settings: [] });

const onBus = (settings: UnitType['settings']): Record<string, UnitType> => ({
  'digit-serial': type('Digit-serial multiplier', 'ls_digit_multiplier', 'multiplier', {
    settings: ['digit', ...settings],
  }),
  squarer: type('Squarer', 'ls_squarer', 'squarer', { settings }),
  adder: type('Adder', 'ls_binary_adder', 'adder', { general: true, settings }),
});

export const UNIT_TYPES: Record<UnitFamily, Record<string, UnitType>> = {
  words: {
    montgomery: type('Montgomery multiplier', 'ls_montgomery_multiplier', 'multiplier'),
    adder: type('Modular adder', 'ls_modular_adder', 'adder', { general: true }),
    shifter,
  },
  bus: { ...onBus(['idle']), shifter },
  commanded: onBus([]),
  wired: {
    parallel: type('One-cycle multiplier', 'ls_parallel_multiplier', 'multiplier', TWO),
    'three-cycle': type('Three-cycle multiplier', 'ls_three_cycle_multiplier', 'multiplier', TWO),
    squarer: type('Squarer', 'ls_square', 'squarer', ONE),
    cascade: type('Cascade of squarers', 'ls_square_cascade', 'squarer', {
      ...ONE,
      prefixes: ['cascade'],
      settings: ['taps'],
    }),
    xor: type('XOR', 'ls_xor', 'adder', XOR),
    adder: type('XOR, copy and test', 'ls_xor_unit', 'adder', { ...XOR, general: true }),
    shifter: { ...shifter, module: 'ls_wide_shifter', wires: ['a'] },
  },
  limbs: {
    limb: type('Limb multiplier', 'ls_limb_multiplier', 'multiplier', { ...TWO, general: true }),
    adder: type('Twin adder', 'ls_twin_adder', 'adder', {
      ...TWO,
      general: true,
      settings: ['idle'],
    }),
    shifter,
  },
};

export const ISSUES: Record<UnitFamily, Blueprint['issue'][]> = {
  words: ['free', 'serial', 'simd'],
  bus: ['free', 'serial', 'paired'],
  commanded: ['serial', 'paired'],
  wired: ['free', 'serial', 'chained'],
  limbs: ['free', 'serial'],
};

export const LIMITS = {
  units: 20,
  memories: 8,
  reads: 8,
  writePorts: 6,
  idle: 1000,
  fetch: 8,
  tap: 32,
  taps: 6,
  slots: [16, 32, 64, 128, 256],
  programDepth: [128, 256, 512, 1024, 2048, 4096],
  busBits: [8, 16, 32],
};

const numbered = (prefix: string, count: number, from = 1): string[] =>
  Array.from({ length: count }, (_, i) => `${prefix}${from + i}`);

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

/** What one of a unit's wires may be joined to. */
export function choicesFor(blueprint: Blueprint, unit: UnitPlan, wire: Wire): string[] {
  const ports = portsByMemory(blueprint).flat();
  if (blueprint.memories[0]?.kind !== 'registers') return ports;
  if (wire === 'writes') return writePortsOf(blueprint);
  const earlier = blueprint.units
    .slice(0, blueprint.units.indexOf(unit))
    .filter(({ type }) => type !== 'shifter');
  const chains = blueprint.issue === 'chained' && unit.type !== 'shifter';
  return [...ports, ...(chains ? earlier.map(({ id }) => id) : [])];
}
