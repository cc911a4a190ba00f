import { InputError } from '../../base';
import { CLAMPED_LOW_BITS, modelOf, type Curve, type TaskName } from '../../math';
import { idsOf, numbered, type Blueprint, type Premise } from '../../model';
import { buildMachine } from '../../units';
import {
  choices,
  commonParameters,
  type Build,
  type Design,
  type Parameter,
  type Values,
  type Writer,
} from '../design';
import { programParameters, unlessAlgorithm } from '../programs';

const COMB_TEETH = 3;
/** The paper's 598 cycles at 160 bits, less the 591 that our unit needs on ten 16-bit words. */
const MULTIPLIER_IDLE = 7;
/** The transfers of the paper's Fig. 2. */
const CENTRAL_BUS_BITS = 32;

type Settings = {
  multipliers: number;
  memory: 'distributed' | 'central';
  algorithm?: string;
  inversion?: 'fermat' | 'chain';
  issue: 'free' | 'simd';
  table: 'fresh' | 'kept';
  word: number;
};

function blueprint(_: Curve, values: Values): Blueprint {
  const { multipliers: count, memory, issue } = values as Settings;
  const simd = issue === 'simd';
  if (simd && count !== 2)
    throw new InputError(
      `SIMD issue is a machine of exactly 2 multipliers, not ${count}.`,
      'multipliers',
    );
  const distributed = memory === 'distributed' && !simd;
  const rams = numbered('', distributed ? count : 1);
  const multipliers = idsOf('mul', count).map((_, i) => [
    distributed ? `${rams[i]}A` : `1${'AB'[simd ? i : 0]}`,
  ]);
  const adders = distributed ? [rams.map((ram) => `${ram}B`)] : simd ? multipliers : [['1A']];
  const units = [
    ...idsOf('mul', count).map((id, i) => ({
      id,
      type: 'montgomery',
      ports: multipliers[i],
      idle: MULTIPLIER_IDLE,
    })),
    ...idsOf('add', adders.length).map((id, i) => ({ id, type: 'adder', ports: adders[i] })),
  ].map((unit, i) => ({ ...unit, field: i + 1 }));
  // The shifter is loaded so rarely that it borrows the last adder's field.
  const shifter = {
    id: 'shifter',
    type: 'shifter',
    field: units.length,
    ports: [adders.at(-1)![0]],
  };
  return {
    memories: rams.map(() => ({ kind: 'ram' })),
    busBits: memory === 'central' ? CENTRAL_BUS_BITS : undefined,
    slots: 64,
    issue,
    fetch: 0,
    programDepth: 512,
    units: [...units, shifter],
  };
}

function premises({ algorithm, inversion, issue, memory }: Settings): Premise[] {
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
    inversion === 'fermat' && {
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

function build(curve: Curve, values: Values, blueprint: Blueprint, writer: Writer): Build {
  const settings = values as Settings;
  const { field, scalarBits } = curve;
  const shifter = modelOf(curve).rfc7748
    ? { bits: field.bits, teeth: 1, clamp: CLAMPED_LOW_BITS }
    : { bits: Math.max(scalarBits, field.bits), teeth: COMB_TEETH };
  const machine = buildMachine(
    blueprint,
    { field, shifter, wordBits: settings.word },
    writer.draft.needs,
  );
  return {
    machine,
    program: writer.write(machine),
    premises: premises(settings),
    warm: settings.algorithm === 'lim-lee' && settings.table === 'kept',
  };
}

/** X25519 has a chain of its own. */
function inversionParameters({ kind }: Curve, task: TaskName): Parameter[] {
  const inversion: Parameter = {
    kind: 'choice',
    name: 'inversion',
    label: 'Inversion',
    help: 'Both raise to the power p − 2. The first multiplies for every bit, which fits the paper. An addition chain takes about half as long.',
    choices: choices({ fermat: 'Bit by bit', chain: 'Chain' }),
    default: kind === 'weierstrass' && task === 'multiply' ? 'fermat' : 'chain',
    advanced: true,
  };
  return kind === 'montgomery' ? [] : [inversion];
}

const TABLE: Parameter = {
  kind: 'choice',
  name: 'table',
  label: 'Comb table',
  help: 'A kept table is one that an earlier multiplication of the same point left in the RAMs.',
  choices: choices({ fresh: 'Computed', kept: 'Kept' }),
  default: 'fresh',
  advanced: true,
  idleWhile: unlessAlgorithm('lim-lee', 'binary'),
};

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
  curveKinds: ['weierstrass', 'edwards', 'montgomery'],
  defaultCurve: 'secp160r1',
  presets: [
    { label: 'As published' },
    { label: '4-multiplier ladder', values: { algorithm: 'atomic-ladder', multipliers: 4 } },
    { label: 'Central RAM', values: { memory: 'central' } },
    { label: '8-bit toy curve', curve: 'toy-p', values: { algorithm: 'binary' } },
  ],
  parameters: (curve, task = 'multiply') => [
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
    ...programParameters(curve, task, 'lim-lee'),
    {
      kind: 'choice',
      name: 'issue',
      label: 'Issue',
      help: 'SIMD is the ladder’s original machine: two units on one RAM, whatever the memory setting, that both multiply or both add.',
      choices: choices({ free: 'Free', simd: 'SIMD' }),
      default: 'free',
      advanced: true,
    },
    ...(curve.kind === 'weierstrass' && task === 'multiply' ? [TABLE] : []),
    ...inversionParameters(curve, task),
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
    ...commonParameters('a searched schedule', 100, true),
  ],
  blueprint,
  build,
  settles: () => ['multipliers', 'memory', 'issue'],
};
