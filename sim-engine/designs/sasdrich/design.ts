import { CLAMPED_LOW_BITS, type Curve } from '../../math';
import { SYSTEM_LIMITS, type Blueprint, type Machine, type Premise } from '../../model';
import { buildMachine, LIMB_WORD_BITS } from '../../units';
import {
  choices,
  commonParameters,
  jobsParameter,
  type Build,
  type Design,
  type Paper,
  type Values,
  type Writer,
} from '../design';
import { programParameters } from '../programs';

export const SASDRICH: Paper = {
  id: 'sasdrich',
  authors: 'Sasdrich and Güneysu',
  title: 'Efficient Elliptic-Curve Cryptography using Curve25519 on Reconfigurable Devices',
  origin: 'Ruhr-Universität Bochum',
  headline: 'Curve25519 on DSP blocks',
  idea: '255 bits are exactly 15 limbs of 17, so 15 DSP blocks multiply them in a pipeline that takes a new product every 17 cycles. Two RAMs, crossed like a butterfly, pass sums to the multiplier and products to the adder.',
};

/** The butterfly: sums go to the RAM that feeds the multiplier, and products to the one that feeds the adder. */
const blueprint = (): Blueprint => ({
  memories: [{ kind: 'twin' }, { kind: 'ram' }],
  slots: 32,
  issue: 'free',
  fetch: 0,
  programDepth: 128,
  units: [
    { id: 'mul', type: 'limb', field: 1, a: ['1A'], b: ['1B'], writes: ['2A'] },
    { id: 'add', type: 'adder', field: 2, a: ['2A'], b: ['2B'], writes: ['1A', '1B'] },
    { id: 'shifter', type: 'shifter', field: 2, ports: ['2B'] },
  ],
});

function machineFor({ field }: Curve, blueprint: Blueprint, { draft }: Writer): Machine {
  const shifter = { bits: field.bits, teeth: 1, clamp: CLAMPED_LOW_BITS };
  return buildMachine(blueprint, { field, shifter, wordBits: LIMB_WORD_BITS }, draft.needs);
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
    text: 'An element crosses a port in 8 cycles, and a unit reads both operands at once. The shifter clamps the scalar, and the adder can test for zero, which only a key exchange uses.',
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

function withDivider(writer: Writer, machine: Machine, cores: number, jobs: number): Build {
  return {
    machine,
    program: writer.write(machine, { settings: { divider: true } }),
    premises: [...SYSTEM_PREMISES, ...PREMISES],
    system: { kind: 'multi-core', cores, jobs, dividerCycles: DIVIDER_CYCLES },
  };
}

function buildSingle(curve: Curve, values: Values, blueprint: Blueprint, writer: Writer): Build {
  const machine = machineFor(curve, blueprint, writer);
  if (values.inversion === 'euclid') return withDivider(writer, machine, 1, 1);
  return {
    machine,
    program: writer.write(machine),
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
  parameters: (curve, task = 'multiply') => [
    ...programParameters(curve, task),
    {
      kind: 'choice',
      name: 'inversion',
      label: 'Inversion',
      help: 'Fermat’s needs no more hardware. Euclid’s is the multi-core’s divider, here for one core alone.',
      choices: choices({ fermat: 'Fermat', euclid: 'Euclid' }),
      default: 'fermat',
    },
    ...commonParameters('a searched schedule', 200, true),
  ],
  blueprint,
  build: buildSingle,
  settles: () => [],
};

function buildMulti(curve: Curve, values: Values, blueprint: Blueprint, writer: Writer): Build {
  const { cores, jobs } = values as Record<string, number>;
  return withDivider(writer, machineFor(curve, blueprint, writer), cores, jobs);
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
  parameters: (curve, task = 'multiply') => [
    ...programParameters(curve, task),
    {
      kind: 'integer',
      name: 'cores',
      label: 'Cores',
      help: 'The paper has 11, which take all 220 DSP blocks of its Zynq 7020.',
      min: 1,
      max: SYSTEM_LIMITS.cores,
      default: 11,
    },
    jobsParameter(44),
    ...commonParameters('a searched schedule', 200, true),
  ],
  blueprint,
  build: buildMulti,
  settles: () => [],
};
