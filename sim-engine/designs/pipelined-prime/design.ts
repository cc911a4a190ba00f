// Our own design: the fastest core that a small FPGA holds, and safe as it comes.
import { CLAMPED_LOW_BITS, modelOf, TASKS, type Curve, type TaskName } from '../../math';
import { idsOf, type Blueprint } from '../../model';
import { buildMachine } from '../../units';
import {
  choices,
  commonParameters,
  type Build,
  type ChoiceParameter,
  type Design,
  type Parameter,
  type Values,
  type Writer,
} from '../design';
import { programParameters, verifies } from '../programs';

/** What the defaults reach on the ULX3S, rounded down. */
const CLOCK_MHZ = 65;

type Settings = { multipliers: number; digit: number; reduction: 'sparse' | 'general' };

/** A whole element moves in one cycle, so one port that reads and one that writes serve every unit. */
function blueprint(_: Curve, values: Values): Blueprint {
  const { multipliers, digit, reduction } = values as Settings;
  const wiring = { reads: ['1A'], writes: ['1B'] };
  const rows = idsOf('mul', multipliers).map((id) => ({
    id,
    type: 'row',
    // Two products cannot start together anyway, since each needs the port.
    field: 1,
    ...wiring,
    digit,
    sparse: Number(reduction === 'sparse'),
  }));
  return {
    memories: [{ kind: 'simple' }],
    slots: 64,
    issue: 'free',
    fetch: 0,
    programDepth: 512,
    units: [
      ...rows,
      { id: 'add', type: 'wide', field: 1, ...wiring },
      { id: 'shifter', type: 'shifter', field: 1, ports: ['1A'] },
    ],
  };
}

function build(curve: Curve, values: Values, blueprint: Blueprint, writer: Writer): Build {
  const { field, scalarBits } = curve;
  const shifter = modelOf(curve).rfc7748
    ? { bits: field.bits, teeth: 1, clamp: CLAMPED_LOW_BITS }
    : { bits: Math.max(scalarBits, field.bits), teeth: 1 };
  const machine = buildMachine(blueprint, { field, shifter }, writer.draft.needs);
  return {
    machine,
    program: writer.write(machine, { settings: { scaled: values.randomise === 'on' } }),
    premises: [
      {
        source: 'assumed',
        text: 'This design is ours, and no paper’s. Its timing is that of its own Verilog, which no board has run.',
      },
    ],
  };
}

const MACHINE: Parameter[] = [
  {
    kind: 'integer',
    name: 'multipliers',
    label: 'Multipliers',
    help: 'Each is a row of DSP blocks, as long as an element.',
    min: 1,
    max: 4,
    default: 1,
  },
  {
    kind: 'choice',
    name: 'digit',
    label: 'Digit',
    help: 'How many bits of one operand a row takes in each cycle. At 256 bits, 24 takes 15 DSP blocks and 17 takes 11. 2 and 4 take none.',
    choices: [2, 4, 17, 24].map((value) => ({ value, label: `${value} bits` })),
    default: 24,
  },
  {
    kind: 'choice',
    name: 'reduction',
    label: 'Reduction',
    help: 'A prime with few terms, such as P-256’s or 2^255 − 19, can be built in, and a product then takes one pass. Any other takes three, and the host may load it.',
    choices: choices({ sparse: 'Built in, if sparse', general: 'Any prime' }),
    default: 'sparse',
  },
];

const [schedule, clock] = commonParameters('', CLOCK_MHZ) as [ChoiceParameter, Parameter];

const TIMING: Parameter[] = [
  {
    ...schedule,
    help: 'A short search for each block’s schedule, or a long one. Overlapped is that, with each block begun before the last has ended.',
    choices: choices({ paper: 'Quick', best: 'Best found', overlapped: 'Overlapped' }),
    default: 'overlapped',
    advanced: true,
  },
  { ...clock, help: `Turns cycles into time. The defaults meet ${CLOCK_MHZ} MHz on the ULX3S.` },
];

const ON_OFF = choices({ off: 'Off', on: 'On' });

/** X25519 has no y to check, and blinding needs every point to have the order n, a prime as for a signature. */
function guards(curve: Curve, task: TaskName): Parameter[] {
  const { kind, cofactor } = curve;
  const all: (Parameter | false)[] = [
    kind !== 'montgomery' && {
      kind: 'choice',
      name: 'confirm',
      label: 'Result check',
      help: 'The core gives out a point only if it lies on the curve. That stops most faults from giving the scalar away.',
      choices: ON_OFF,
      defence: true,
      default: 'on',
      advanced: true,
    },
    cofactor === 1n &&
      !TASKS['ecdsa-sign'].whyNot(curve) && {
        kind: 'choice',
        name: 'blind',
        label: 'Scalar blinding',
        help: 'The core computes (k/r)·(r·P), for a random r from the host, so the bits that it scans are new in each run.',
        choices: ON_OFF,
        defence: true,
        default: 'off',
        advanced: true,
      },
  ];
  return verifies(task) ? [] : all.filter((each) => each !== false);
}

/** The comb's coordinates cannot be randomised. */
const withoutComb = (parameter: Parameter): Parameter =>
  parameter.kind === 'choice'
    ? { ...parameter, choices: parameter.choices.filter(({ value }) => value !== 'lim-lee') }
    : parameter;

export const pipelinedPrime: Design = {
  id: 'pipelined-prime',
  name: 'Pipelined prime core',
  shortName: 'Pipelined prime',
  paper: {
    id: 'pipelined-prime',
    authors: 'Ladderscope',
    title: 'A pipelined core for any prime curve',
    origin: 'Our own design, not a paper’s',
    headline: 'A core to ship',
    idea: 'One row of DSP blocks multiplies a whole element by 24 bits in every cycle, and starts the next product while the last is still being reduced. The RAM is as wide as an element, so two ports keep every unit fed.',
    ours: true,
  },
  curveKinds: ['weierstrass', 'edwards', 'montgomery'],
  defaultCurve: 'P-256',
  meetsClockOn: 'LFE5U-85F-6BG381C',
  presets: [
    { label: 'P-256' },
    { label: 'X25519', curve: 'curve25519' },
    { label: 'Verify a signature', values: { task: 'ecdsa-verify' } },
    { label: '8-bit toy curve', curve: 'toy-p' },
  ],
  parameters: (curve, task = 'multiply') => [
    ...MACHINE,
    ...programParameters(curve, task, 'co-z-ladder').map(withoutComb),
    ...guards(curve, task),
    ...TIMING,
  ],
  blueprint,
  build,
  settles: () => ['multipliers', 'digit', 'reduction'],
};
