import { atomicLadder } from '../../algorithms/atomic-ladder';
import { jacobian } from '../../algorithms/coordinates';
import { doubleAndAdd } from '../../algorithms/double-and-add';
import type { Target } from '../../algorithms/exchange';
import { COMB_TEETH, limLee } from '../../algorithms/lim-lee';
import { InputError } from '../../base/errors';
import type { Curve } from '../../math/curve';
import { dualPortMemories, type Machine } from '../../model/machine';
import type { Premise } from '../../model/premise';
import type { Program } from '../../model/program';
import { buffered } from '../../units/buffered';
import type { Blueprint } from '../../units/fork/blueprint';
import { buildFork } from '../../units/fork/build';
import { scalarShifter } from '../../units/shifter';
import {
  modularAdder,
  montgomeryMultiplier,
  reservedSlots,
  type WordSerial,
} from '../../units/word-serial';
import {
  choices,
  commonParameters,
  targetOf,
  type Build,
  type Design,
  type Values,
} from '../design';

/** The paper's 598 cycles at 160 bits, less the 591 that our unit needs on ten 16-bit words. */
const MULTIPLIER_IDLE = 7;
/** The transfers of the paper's Fig. 2. */
const CENTRAL_BUS_BITS = 32;

type Settings = {
  multipliers: number;
  memory: 'distributed' | 'central';
  algorithm: 'lim-lee' | 'binary' | 'atomic-ladder';
  issue: 'free' | 'simd';
  table: 'fresh' | 'kept';
  word: number;
};

const ALGORITHMS: Record<Settings['algorithm'], (target: Target) => Program> = {
  'lim-lee': limLee,
  binary: (target) => doubleAndAdd(target, jacobian(target)),
  'atomic-ladder': atomicLadder,
};

interface Wiring {
  memories: number;
  /** The ports of each multiplier, and of each adder. */
  multipliers: number[][];
  adders: number[][];
  host: number[];
}

function wiring({ multipliers: count, memory, issue }: Settings): Wiring {
  const each = <T>(make: (i: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));
  if (issue === 'simd') {
    return { memories: 1, multipliers: [[0], [1]], adders: [[0], [1]], host: [1] };
  }
  if (memory === 'central') {
    return { memories: 1, multipliers: each(() => [0]), adders: [[0]], host: [1] };
  }
  const portsB = each((i) => 2 * i + 1);
  return { memories: count, multipliers: each((i) => [2 * i]), adders: [portsB], host: portsB };
}

function buildMachine(curve: Curve, settings: Settings): Machine {
  const { field } = curve;
  const { word: digitBits, issue } = settings;
  const central = settings.memory === 'central';
  const digits = Math.ceil(field.bits / digitBits);
  const wordBits = central ? CENTRAL_BUS_BITS : digitBits;
  const words = Math.ceil(field.bits / wordBits);
  const wires = wiring(settings);
  // Multipliers that share a RAM each need a slot of their own for the running sum.
  const sums = central ? 0 : settings.multipliers / wires.memories;
  const spec = (id: string, name: string, all: number[][], i: number): WordSerial => ({
    id: all.length > 1 ? `${id}${i + 1}` : id,
    name: all.length > 1 ? `${name} ${i + 1}` : name,
    wordBits: digitBits,
    words: digits,
    ports: all[i],
  });
  const arithmetic = [
    ...wires.multipliers.map((_, i, all) =>
      montgomeryMultiplier(
        spec('mul', 'Multiplier', all, i),
        2 + (i % (sums || 1)),
        MULTIPLIER_IDLE,
      ),
    ),
    ...wires.adders.map((_, i, all) => modularAdder(spec('add', 'Adder', all, i))),
  ].map((unit) => (central ? buffered(unit, digitBits, digits, words) : unit));
  const shifter = { bits: Math.max(curve.scalarBits, field.bits), teeth: COMB_TEETH };
  const last = arithmetic.length - 1;
  return {
    field,
    montgomeryBits: digits * digitBits,
    wordBits,
    words,
    slots: 64,
    ...dualPortMemories(wires.memories),
    hostPorts: wires.host,
    reserved: reservedSlots(field, digitBits, sums),
    units: [...arithmetic, scalarShifter({ wordBits, words, shifter }, [wires.adders.at(-1)![0]])],
    shifter,
    sequencer: {
      // The shifter is loaded so rarely that it borrows the last adder's field.
      fields: arithmetic.map((_, unit) => (unit === last ? [unit, unit + 1] : [unit])),
      fetch: 0,
      issue,
      programDepth: 512,
    },
  };
}

function premises({ algorithm, issue, memory }: Settings): Premise[] {
  const all: (Premise | false)[] = [
    {
      source: 'published',
      text: 'At 160 bits a multiplication takes 598 cycles and an addition 41 (section 4.2).',
    },
    {
      source: 'assumed',
      text: `The word width is not stated. On s words our multiplier works for 5s² + 9s + 1 cycles and idles for ${MULTIPLIER_IDLE} more; our adder takes 4s + 1. Ten 16-bit words give the published 598 and 41.`,
    },
    {
      source: 'assumed',
      text: 'A copy between RAMs costs one addition. Small multiples are additions.',
    },
    {
      source: 'fitted',
      text: 'The paper names no method of inversion. Ours is Fermat’s, with a squaring and a multiplication for every bit, because that fits the 15 % that the paper gives it.',
    },
    memory === 'central' && {
      source: 'published',
      text: 'The central memory moves 32-bit words into two operand registers and out of one result register at each unit (section 3.1, Fig. 2).',
    },
    algorithm === 'lim-lee' && {
      source: 'assumed',
      text: 'The paper says only that its comb has 8 points and adds on every step. Ours adds P to every table point, starts from −P, and makes that up with one last addition.',
    },
    issue === 'simd' && {
      source: 'assumed',
      text: 'The two SIMD units share one dual-port RAM, a port each, so nothing is copied.',
    },
  ];
  return all.filter((premise) => premise !== false);
}

function build(curve: Curve, values: Values, blueprint?: Blueprint): Build {
  const settings = values as Settings;
  if (settings.issue === 'simd' && settings.multipliers !== 2) {
    throw new InputError(
      `SIMD issue is a machine of exactly 2 multipliers, not ${settings.multipliers}.`,
      'multipliers',
    );
  }
  const paper = buildMachine(curve, settings);
  const machine = blueprint
    ? buildFork(blueprint, { family: 'words', paper, digit: settings.word })
    : paper;
  return {
    machine,
    program: ALGORITHMS[settings.algorithm](targetOf(machine, curve)),
    premises: premises(settings),
    warm: settings.algorithm === 'lim-lee' && settings.table === 'kept',
  };
}

export const laueHuss: Design = {
  id: 'laue-huss',
  name: 'Parallel memory architecture',
  shortName: 'Laue and Huss',
  paper: {
    id: 'laue-huss',
    authors: 'Laue and Huss',
    title:
      'Parallel Memory Architecture for Elliptic Curve Cryptography over GF(p) Aimed at Efficient FPGA Implementation',
    origin: 'Technische Universität Darmstadt, 2007',
    headline: 'A RAM for every multiplier',
    idea: 'Each word-serial multiplier streams its operands straight from a block RAM of its own, so none waits for a bus or needs operand registers. One adder sits on the RAMs’ second ports and keeps them in step while the multipliers run.',
  },
  curveKinds: ['weierstrass'],
  defaultCurve: 'secp160r1',
  presets: [
    { label: 'As published' },
    { label: '4-multiplier ladder', values: { algorithm: 'atomic-ladder', multipliers: 4 } },
    { label: 'Central RAM', values: { memory: 'central' } },
    { label: '8-bit toy curve', curve: 'toy-p', values: { algorithm: 'binary' } },
  ],
  parameters: () => [
    {
      kind: 'integer',
      name: 'multipliers',
      label: 'Multipliers',
      help: 'With distributed memory, each brings its own RAM.',
      min: 1,
      max: 8,
      default: 2,
    },
    {
      kind: 'choice',
      name: 'memory',
      label: 'Memory',
      help: 'A RAM for each multiplier, or the paper’s baseline: one RAM, and registers at each unit.',
      choices: choices({ distributed: 'Distributed', central: 'Central' }),
      default: 'distributed',
    },
    {
      kind: 'choice',
      name: 'algorithm',
      label: 'Algorithm',
      help: 'Only the ladder takes the same number of cycles for every scalar.',
      choices: choices({
        'lim-lee': 'Lim-Lee comb',
        binary: 'Double-and-add',
        'atomic-ladder': 'Atomic ladder',
      }),
      default: 'lim-lee',
      constantTime: 'atomic-ladder',
    },
    {
      kind: 'choice',
      name: 'issue',
      label: 'Issue',
      help: 'SIMD is the ladder’s original machine: two units on one RAM, whatever the memory setting, that both multiply or both add.',
      choices: choices({ free: 'Free', simd: 'SIMD' }),
      default: 'free',
      advanced: true,
    },
    {
      kind: 'choice',
      name: 'table',
      label: 'Comb table',
      help: 'A kept table is one that an earlier multiplication of the same point left in the RAMs.',
      choices: choices({ fresh: 'Computed', kept: 'Kept' }),
      default: 'fresh',
      advanced: true,
      idleWhile: ['algorithm', 'atomic-ladder'],
    },
    {
      kind: 'choice',
      name: 'word',
      label: 'Word width',
      help: 'The width that the units compute in. 16 bits gives the paper’s latencies.',
      choices: [8, 16, 32].map((value) => ({ value, label: `${value} bits` })),
      default: 16,
      assumed: true,
      advanced: true,
    },
    ...commonParameters('a searched schedule', 100),
  ],
  build,
  forking: { family: 'words', settles: ['multipliers', 'memory', 'issue'], build },
};
