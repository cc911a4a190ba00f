import { binaryChain, shortestChain } from '../../algorithms/addition-chain';
import type { Target } from '../../algorithms/exchange';
import { chainInversion } from '../../algorithms/inversion';
import type { Curve } from '../../math/curve';
import type { Field } from '../../math/fields';
import type { Machine } from '../../model/machine';
import type { Premise } from '../../model/premise';
import {
  directUnits,
  mirroredRegisters,
  parallelKaratsuba,
  squarerCascade,
  wideShifter,
  wiredSquarer,
  xorGates,
  type Registers,
  type Wired,
} from '../../units/direct';
import type { Blueprint } from '../../units/fork/blueprint';
import { buildFork } from '../../units/fork/build';
import {
  algorithmParameter,
  algorithmPremises,
  binaryProgram,
  COORDINATES_PARAMETER,
  type ProgramSettings,
} from '../binary-programs';
import {
  choices,
  commonParameters,
  targetOf,
  type Build,
  type Design,
  type Values,
} from '../design';

/** The first is Fig. 13's. */
const TAP_CHOICES = ['1-2-5-10', '1-2-4', '1-2-4-8', '1-2-5-10-20', '1-4-16'];
/** Eq. 15, for m = 191. Other fields get a chain by search. */
const PAPER_CHAIN = [1, 2, 3, 5, 10, 20, 40, 80, 160, 180, 190];

/** Table I: first whether field operations run in parallel, then whether point operations do. */
type Strategy = 'ss' | 'sp' | 'ps' | 'pp';

type Settings = ProgramSettings & {
  strategy: Strategy;
  taps: string;
  chain: 'paper' | 'shortest' | 'binary';
};

const tapsOf = ({ taps }: Settings): number[] => taps.split('-').map(Number);

type Part = 'mul' | 'sqr' | 'xor' | 'cascade';
type Row = [id: `${Part}${number | ''}`, a: Wired['a'], b: Wired['b'], writes: number[]];

interface Datapath {
  reads: number;
  writes: number;
  /** In the order in which values flow. A number is a read port; the last XOR also copies and tests. */
  rows: Row[];
}

/** Fig. 8's two multipliers, each on the two ports of its own RAM, with what comes before and after. */
const PAIR: Row[] = [
  ['xor1', [0], [2], []],
  ['sqr1', [0], [], []],
  ['sqr2', [1], [], []],
  ['sqr3', [2, 'xor1'], [], [1]],
  ['cascade', [0], [], [0]],
  ['mul1', [0, 'sqr1', 'cascade'], [1, 'sqr2'], [0]],
  ['mul2', [2, 'sqr3'], [3], [1]],
  ['sqr4', ['sqr1'], [], []],
  ['sqr5', ['mul2'], [], []],
  ['xor2', [0, 'mul1', 'sqr4'], [3, 'mul2', 'sqr5'], [0, 1]],
];

const DATAPATHS: Record<Strategy, Datapath> = {
  ps: { reads: 4, writes: 2, rows: PAIR },
  ss: {
    reads: 3,
    writes: 2,
    rows: [
      ['xor1', [0], [1], []],
      ['sqr1', [0, 'xor1'], [], [1]],
      ['sqr2', [1], [], []],
      ['cascade', [0], [], [0]],
      ['mul', [0, 'sqr1', 'cascade'], [1, 'sqr2'], [0]],
      ['sqr3', ['sqr1'], [], []],
      ['sqr4', [2], [], []],
      ['xor2', [0, 'mul', 'sqr3'], [2, 'sqr4'], [1]],
    ],
  },
  // The doubler's multiplier takes a square as one operand, so it can do none of the addition's work.
  sp: {
    reads: 6,
    writes: 4,
    rows: [
      ['xor1', [0], [1], []],
      ['sqr1', [0, 'xor1'], [], [1]],
      ['cascade', [0], [], [0]],
      ['mul1', [0, 'cascade'], [1], [0]],
      ['sqr2', [3], [], []],
      ['sqr3', [4], [], []],
      ['mul2', ['sqr3'], [5, 'sqr2'], [2]],
      ['sqr4', ['sqr2'], [], []],
      ['sqr5', [5], [], []],
      ['xor2', ['sqr4'], ['sqr5'], [3]],
      ['xor3', [0, 'mul1'], [2], [1]],
    ],
  },
  pp: {
    reads: 8,
    writes: 4,
    rows: [
      ['xor1', [0], [2], []],
      ['sqr1', [2, 'xor1'], [], [1]],
      ['cascade', [0], [], [0]],
      ['mul1', [0, 'cascade'], [1], [0]],
      ['mul2', [2, 'sqr1'], [3], [1]],
      ['sqr2', [4], [], []],
      ['sqr3', [5], [], []],
      ['sqr4', [6], [], []],
      ['mul3', ['sqr2'], ['sqr3'], [2]],
      ['mul4', ['sqr4'], [7], []],
      ['sqr5', ['sqr2'], [], []],
      ['sqr6', ['mul4'], [], []],
      ['xor2', ['sqr5'], ['sqr6'], [3]],
      ['xor3', [0, 'mul1'], [3, 'mul2'], [0, 1]],
    ],
  },
};

/** A RAM has two read ports, so more reads need more mirrors. */
function mirrors({ reads, writes }: Datapath): Registers {
  const names = (count: number): string[] => Array.from({ length: count }, (_, i) => `PT${i + 1}`);
  const banks = Array.from({ length: Math.ceil(reads / 2) }, (_, i) => ({
    id: `m${i + 1}`,
    name: `M${i + 1}`,
    reads: names(Math.min(2, reads - 2 * i)),
  }));
  return mirroredRegisters(banks, names(writes));
}

function wire(
  field: Field,
  taps: number[],
  { reads, writes }: Registers,
  [id, a, b, outputs]: Row,
  last: boolean,
): Wired {
  const parts = {
    mul: ['Multiplier', parallelKaratsuba(field)],
    sqr: ['Squarer', wiredSquarer(field)],
    xor: ['XOR', xorGates(field, last)],
    cascade: ['Cascade', squarerCascade(field, taps)],
  } as const;
  const [, part, number] = /(\D+)(\d*)/.exec(id)!;
  const [name, block] = parts[part as Part];
  const resolve = (inputs: Wired['b'] = []): Wired['a'] =>
    inputs.map((input) => (typeof input === 'number' ? reads[input] : input));
  return {
    id,
    name: `${name} ${number}`.trim(),
    block,
    a: resolve(a),
    b: resolve(b),
    writes: outputs.map((i) => writes[i]),
  };
}

function buildMachine({ field, scalarBits }: Curve, settings: Settings): Machine {
  const { strategy } = settings;
  const { rows } = DATAPATHS[strategy];
  const registers = mirrors(DATAPATHS[strategy]);
  const { memories, ports, reads, writes } = registers;
  const units = directUnits([
    ...rows.map((row) => wire(field, tapsOf(settings), registers, row, row === rows.at(-1))),
    {
      id: 'shifter',
      name: 'Shifter',
      block: wideShifter(field, scalarBits),
      a: [reads[1]],
      writes: [],
    },
  ]);
  return {
    field,
    montgomeryBits: 0,
    wordBits: field.bits,
    words: 1,
    slots: 32,
    memories,
    ports,
    hostPorts: [reads[0], ...writes[0]],
    reserved: [],
    units,
    shifter: { bits: scalarBits, teeth: 1 },
    sequencer: {
      fields: units.map((_, unit) => [unit]),
      fetch: 0,
      issue: 'chained',
      programDepth: 256,
    },
  };
}

function chainOf({ curve: { field }, taps }: Target, settings: Settings): number[] {
  const end = field.bits - 1;
  if (settings.chain === 'binary') return binaryChain(end);
  return settings.chain === 'paper' && end === PAPER_CHAIN.at(-1)
    ? PAPER_CHAIN
    : shortestChain(end, taps);
}

function premises(settings: Settings, chain: number[]): Premise[] {
  const { strategy, taps } = settings;
  const { reads, writes } = DATAPATHS[strategy];
  return [
    {
      source: 'published',
      text: 'A multiplier gives a product in every cycle, with squarers and XORs before and after it in that same cycle. The mirrored RAMs are read and then written in each cycle (section III).',
    },
    {
      source: strategy === 'ps' ? 'assumed' : 'fitted',
      text:
        strategy === 'ps'
          ? 'Which wire goes to which multiplexer follows from Tables II and III and Figs. 4 and 5.'
          : `The paper builds only PS. This strategy gets the wires that it needs to meet Table I, and ${reads} reads and ${writes} writes a cycle.`,
    },
    {
      source: 'assumed',
      text: 'The paper clocks block RAM at twice the core’s rate. Our RTL has one clock, and gets the same read-then-write from distributed RAM.',
    },
    {
      source: chain === PAPER_CHAIN && taps === TAP_CHOICES[0] ? 'published' : 'assumed',
      text: `The inversion follows the addition chain ${chain.join(', ')}, on a cascade of squarers tapped at ${tapsOf(settings).join(', ')}.`,
    },
    ...algorithmPremises(settings),
  ];
}

function build(curve: Curve, values: Values, blueprint?: Blueprint): Build {
  const settings = values as Settings;
  const paper = buildMachine(curve, settings);
  const machine = blueprint ? buildFork(blueprint, { family: 'wired', paper }) : paper;
  const target = targetOf(machine, curve);
  const chain = chainOf(target, settings);
  const program = binaryProgram(target, settings, {
    squareTwice: true,
    invert: (z, inv) => [chainInversion(target, chain, z, inv)],
    chain,
  });
  return { machine, program, premises: premises(settings, chain) };
}

export const saqib: Design = {
  id: 'saqib',
  name: 'Bit-parallel Montgomery ladder',
  shortName: 'Saqib et al.',
  paper: {
    id: 'saqib',
    authors: 'Saqib, Rodríguez-Henríquez and Díaz-Pérez',
    title: 'A Reconfigurable Processor for High Speed Point Multiplication in Elliptic Curves',
    origin: 'CINVESTAV-IPN, Mexico City',
    headline: 'Three cycles for each bit',
    idea: 'Two Karatsuba multipliers each make a whole product in one long cycle, with squarers and XORs chained before and after them. A ladder step’s six products then take three cycles, at the price of a 10 MHz clock and most of a large FPGA.',
  },
  curveKinds: ['binary'],
  defaultCurve: 'c2tnb191v1',
  presets: [
    { label: 'As published' },
    { label: 'One multiplier', values: { strategy: 'ss' } },
    { label: 'Four multipliers', values: { strategy: 'pp' } },
    { label: '7-bit toy curve', curve: 'toy-2m' },
  ],
  parameters: () => [
    {
      kind: 'choice',
      name: 'strategy',
      label: 'Strategy',
      help: 'The paper’s Table I: whether the products of one point operation run in parallel, and whether addition runs beside doubling.',
      choices: choices({
        ss: 'SS: 1 multiplier',
        sp: 'SP: add beside double',
        ps: 'PS: 2 products at once',
        pp: 'PP: 4 multipliers',
      }),
      default: 'ps',
    },
    {
      kind: 'choice',
      name: 'taps',
      label: 'Cascade taps',
      help: 'After how many squarers the inversion can take a result. A longer cascade saves cycles and slows the clock.',
      choices: TAP_CHOICES.map((value) => ({ value, label: value.replaceAll('-', ', ') })),
      default: TAP_CHOICES[0],
      advanced: true,
    },
    {
      kind: 'choice',
      name: 'chain',
      label: 'Addition chain',
      help: 'The paper’s is for m = 191; other fields get the shortest. The binary one follows the bits of m − 1.',
      choices: choices({ paper: 'Paper’s', shortest: 'Shortest', binary: 'Binary' }),
      default: 'paper',
      advanced: true,
    },
    algorithmParameter('atomic-ladder'),
    COORDINATES_PARAMETER,
    ...commonParameters('the fewest cycles that the wires allow', 9.99),
  ],
  build,
  forking: { family: 'wired', settles: ['strategy', 'taps'], build },
};
