import { x25519Ladder } from '../../algorithms/x25519-ladder';
import type { Curve } from '../../math/curve';
import { CLAMPED_LOW_BITS } from '../../math/models/montgomery/x25519';
import { dualPortMemories, type Machine } from '../../model/machine';
import type { Premise } from '../../model/premise';
import { MOST } from '../../model/system';
import type { Blueprint } from '../../units/fork/blueprint';
import { buildFork } from '../../units/fork/build';
import {
  LIMB_WORD_BITS,
  LIMB_WORDS,
  limbMultiplier,
  twinAdder,
  type Ports,
} from '../../units/limbs';
import { scalarShifter } from '../../units/shifter';
import {
  choices,
  commonParameters,
  jobsParameter,
  targetOf,
  type Build,
  type Design,
  type Paper,
  type Values,
} from '../design';

/** The butterfly: sums go to the RAM that feeds the multiplier, and products to the one that feeds the adder. */
const [SUMS, PRODUCTS]: Ports[] = [
  [0, 1],
  [2, 3],
];

export const SASDRICH: Paper = {
  id: 'sasdrich',
  authors: 'Sasdrich and Güneysu',
  title: 'Efficient Elliptic-Curve Cryptography using Curve25519 on Reconfigurable Devices',
  origin: 'Ruhr-Universität Bochum',
  headline: 'Curve25519 on DSP blocks',
  idea: '255 bits are exactly 15 limbs of 17, so 15 DSP blocks multiply them in a pipeline that takes a new product every 17 cycles. Two RAMs, crossed like a butterfly, pass sums to the multiplier and products to the adder.',
};

function buildMachine({ field }: Curve): Machine {
  const shifter = { bits: field.bits, teeth: 1, clamp: CLAMPED_LOW_BITS };
  const shape = { wordBits: LIMB_WORD_BITS, words: LIMB_WORDS, shifter };
  const {
    memories: [sums, products],
    ports,
  } = dualPortMemories(2);
  return {
    field,
    montgomeryBits: 0,
    ...shape,
    slots: 32,
    memories: [{ ...sums, kind: 'twin' }, products],
    ports,
    hostPorts: [PRODUCTS[0], SUMS[0]],
    reserved: [],
    units: [
      limbMultiplier(SUMS, PRODUCTS[0]),
      twinAdder(PRODUCTS, SUMS),
      scalarShifter(shape, [PRODUCTS[1]]),
    ],
    sequencer: { fields: [[0], [1, 2]], fetch: 0, issue: 'free', programDepth: 128 },
  };
}

const PREMISES: Premise[] = [
  {
    source: 'published',
    text: 'A multiplication takes 55 cycles and a new one can start every 17; an addition takes 10. The two RAMs are 34 bits wide, with two ports each (section 5.1).',
  },
  {
    source: 'published',
    text: 'The adder stores both the sum and the reduced sum, and a flag says which of them is right.',
  },
  {
    source: 'fitted',
    text: 'The paper does not say how a product reaches the next product. Ours can also write back to the RAM that it reads, within its 55 cycles, because that fits the paper’s time for an inversion.',
  },
  {
    source: 'assumed',
    text: 'An element crosses a port in 8 cycles, and a unit reads both operands at once. The shifter clamps the scalar.',
  },
];

/** Table 1, at half the cores' clock. */
const DIVIDER_CYCLES = 1667;

const SYSTEM_PREMISES: Premise[] = [
  {
    source: 'published',
    text: `In the multi-core, cores only run the ladder, and take jobs in turn. One constant-time binary Euclid divider takes ${DIVIDER_CYCLES} cycles at half their clock (section 5.2).`,
  },
  {
    source: 'assumed',
    text: `Our divider needs 3 cycles for each of its 510 steps, and idles for the rest of the ${DIVIDER_CYCLES}. A core is free once the divider has taken its result.`,
  },
  {
    source: 'assumed',
    text: 'Jobs are always on offer. They cross between the clocks by a handshake through two flip-flops, and enter and leave a core a word in each cycle.',
  },
];

function machineFor(curve: Curve, blueprint?: Blueprint): Machine {
  const paper = buildMachine(curve);
  return blueprint ? buildFork(blueprint, { family: 'limbs', paper }) : paper;
}

function withDivider(curve: Curve, machine: Machine, cores: number, jobs: number): Build {
  return {
    machine,
    program: x25519Ladder(targetOf(machine, curve), 'projective'),
    premises: [...SYSTEM_PREMISES, ...PREMISES],
    system: { kind: 'multi-core', cores, jobs, dividerCycles: DIVIDER_CYCLES },
  };
}

function buildSingle(curve: Curve, values: Values, blueprint?: Blueprint): Build {
  const machine = machineFor(curve, blueprint);
  if (values.inversion === 'euclid') return withDivider(curve, machine, 1, 1);
  return {
    machine,
    program: x25519Ladder(targetOf(machine, curve), 'affine'),
    premises: [
      ...PREMISES,
      {
        source: 'assumed',
        text: 'The inversion follows Bernstein’s chain, which has the paper’s number of products.',
      },
    ],
  };
}

export const sasdrichSingle: Design = {
  id: 'sasdrich-single',
  name: 'Single-core X25519',
  shortName: 'Sasdrich, single core',
  paper: SASDRICH,
  curveKinds: ['montgomery'],
  defaultCurve: 'curve25519',
  presets: [{ label: 'As published' }, { label: 'Best schedule', values: { schedule: 'best' } }],
  parameters: () => [
    {
      kind: 'choice',
      name: 'inversion',
      label: 'Inversion',
      help: 'Fermat’s needs no more hardware. Euclid’s is the multi-core’s divider, here for one core alone.',
      choices: choices({ fermat: 'Fermat', euclid: 'Euclid' }),
      default: 'fermat',
    },
    ...commonParameters('a searched schedule', 200),
  ],
  build: buildSingle,
  forking: { family: 'limbs', settles: [], build: buildSingle },
};

function buildMulti(curve: Curve, values: Values, blueprint?: Blueprint): Build {
  const { cores, jobs } = values as Record<string, number>;
  return withDivider(curve, machineFor(curve, blueprint), cores, jobs);
}

export const sasdrichMulti: Design = {
  id: 'sasdrich-multi',
  name: 'Multi-core X25519',
  shortName: 'Sasdrich, multi-core',
  paper: SASDRICH,
  curveKinds: ['montgomery'],
  defaultCurve: 'curve25519',
  presets: [
    { label: 'As published' },
    { label: 'Divider saturated', values: { cores: 28, jobs: 112 } },
  ],
  parameters: () => [
    {
      kind: 'integer',
      name: 'cores',
      label: 'Cores',
      help: 'The paper has 11, which take all 220 DSP blocks of its Zynq 7020.',
      min: 1,
      max: MOST.cores,
      default: 11,
    },
    jobsParameter(44),
    ...commonParameters('a searched schedule', 200),
  ],
  build: buildMulti,
  forking: { family: 'limbs', settles: [], build: buildMulti },
};
