// Type IV of the thesis, and what all four types share.

import { divisorDoubleAndAdd } from '../../algorithms/genus2';
import type { Curve } from '../../math/curve';
import { dualPortMemories, type Machine } from '../../model/machine';
import type { Premise } from '../../model/premise';
import type { Program } from '../../model/program';
import type { Blueprint } from '../../units/fork/blueprint';
import { buildFork } from '../../units/fork/build';
import { binaryAdder, binarySquarer, digitSerialMultiplier } from '../../units/full-width';
import { scalarShifter } from '../../units/shifter';
import {
  AFFINE_PROGRAM_DEPTH,
  algorithmParameter,
  algorithmPremises,
  binaryProgram,
  COORDINATES_PARAMETER,
  isAffine,
  type ProgramSettings,
} from '../binary-programs';
import {
  choices,
  commonParameters,
  targetOf,
  type Build,
  type Design,
  type Paper,
  type Parameter,
  type Values,
} from '../design';

/** Fitted: the thesis's times exceed its field operations' by about this much for each. */
const FETCH_CYCLES = 3;
const [HOST_PORT, BUS_PORT] = [0, 1];

export type Settings = ProgramSettings & {
  fetch?: number;
  digit: number;
  multipliers: number;
  schedule: 'paper' | 'best';
  doubling?: 'lange' | 'short';
};

export const PONTOW: Paper = {
  id: 'pontow',
  authors: 'Pontow',
  title: 'Elliptic Curve Cryptography as a Case Study for Hardware/Software Codesign',
  origin: 'Diploma thesis, Ruhr-Universität Bochum, 2004',
  headline: 'From software to hardware in four steps',
  idea: 'The same double-and-add runs on an ARM7, then with its multiplier in an FPGA, then all its arithmetic, then its control too. Each step removes one bottleneck and uncovers the next: multiplying, the bus, the commands, the RAM.',
};

/** Units on one bus to one RAM. With `ownControl` it also has the shifter and the sequencer of type IV. */
export function busDatapath(
  { field, scalarBits, kind }: Curve,
  settings: Settings,
  ownControl: boolean,
): Machine {
  const { digit, multipliers, schedule } = settings;
  const overlaps = ownControl && schedule === 'best';
  const paired = multipliers > 1 && !overlaps;
  const onBus = { field, ports: [BUS_PORT] };
  const shape = { wordBits: field.bits, words: 1, shifter: { bits: scalarBits, teeth: 1 } };
  const units = [
    ...Array.from({ length: multipliers }, (_, i) => {
      const [id, name] =
        multipliers > 1 ? [`mul${i + 1}`, `Multiplier ${i + 1}`] : ['mul', 'Multiplier'];
      return digitSerialMultiplier({ id, name, ...onBus }, digit, {
        listens: paired,
        holds: ownControl,
      });
    }),
    binarySquarer({ id: 'sqr', name: 'Squarer', ...onBus }),
    binaryAdder({ id: 'add', name: 'Adder', ...onBus }),
    ...(ownControl ? [scalarShifter(shape, onBus.ports)] : []),
  ];
  return {
    field,
    montgomeryBits: 0,
    ...shape,
    slots: kind === 'genus2' ? 64 : 32,
    ...dualPortMemories(1),
    hostPorts: [HOST_PORT],
    reserved: [],
    units,
    sequencer: {
      // The second multiplier of a pair starts before the next instruction could be fetched.
      fields: multipliers > 1 ? [[...units.keys()].toSpliced(1, 1), [1]] : [[...units.keys()]],
      fetch: settings.fetch ?? 0,
      issue: overlaps ? 'free' : paired ? 'paired' : 'serial',
      programDepth: isAffine(settings) ? AFFINE_PROGRAM_DEPTH : 256,
      ...(ownControl && { instructionSet: true }),
    },
  };
}

export function programOf(machine: Machine, curve: Curve, settings: Settings): Program {
  const target = targetOf(machine, curve);
  return settings.doubling
    ? divisorDoubleAndAdd(target, settings.doubling)
    : binaryProgram(target, settings);
}

export function programPremises(settings: Settings): Premise[] {
  const genus2: Premise = {
    source: 'assumed',
    text: 'The thesis lacks its doubling table. Ours follows Lange and has 30 multiplications, one fewer than Table 7.9 counts. A divisor outside the frequent case is refused.',
  };
  return [
    {
      source: 'assumed',
      text: 'The thesis converts to affine in software and leaves that out of its times. Here it is a phase of its own, with an Itoh-Tsujii inversion.',
    },
    ...(settings.doubling ? [genus2] : algorithmPremises(settings)),
  ];
}

export function digitParameter({ field }: Curve): Parameter {
  return {
    kind: 'integer',
    name: 'digit',
    label: 'Digit size',
    help: 'Bits of one operand that the multiplier takes in a cycle. The thesis has 4, 8, 16 and 32.',
    unit: 'bits',
    min: 1,
    max: field.bits,
    default: Math.min(16, field.bits),
  };
}

/** Genus 2 has no ladder here, but a choice of doubling. */
export function programParameters({ kind }: Curve): Parameter[] {
  const doubling: Parameter = {
    kind: 'choice',
    name: 'doubling',
    label: 'Doubling',
    help: 'Lange’s, as in the thesis, takes 30 multiplications. The short one uses the curve’s equation and takes 16.',
    choices: choices({ lange: 'Thesis’s', short: 'Short' }),
    default: 'lange',
  };
  return kind === 'genus2' ? [doubling] : [algorithmParameter('binary')];
}

const PREMISES: Premise[] = [
  {
    source: 'published',
    text: 'A RAM access takes 2 cycles, so a multiplication takes ceil(m/D) + 6, an addition 6 and a squaring 4, one operation at a time (Table 7.4).',
  },
  {
    source: 'fitted',
    text: `Fetching an instruction takes ${FETCH_CYCLES} cycles. This one constant is fitted to Table 7.1.`,
  },
  {
    source: 'assumed',
    text: 'A jump, shift or count takes 1 cycle after its fetch, and a copy 4. The thesis’s 13 instructions have no test for zero; we add one.',
  },
];

const OVERLAP: Premise = {
  source: 'assumed',
  text: 'The next instruction is fetched while others run, and the multiplier can hold its product for up to 3 cycles, so that a sum or a square fits between its reads and its write.',
};

const PAIRS: Premise = {
  source: 'assumed',
  text: 'One instruction may start both multipliers, as fmul2 and fmul3 do in type III (section 6.3.7). An operand that they share crosses the bus once.',
};

function build(curve: Curve, values: Values, blueprint?: Blueprint): Build {
  const settings = values as Settings;
  const paper = busDatapath(curve, settings, true);
  const machine = blueprint
    ? buildFork(blueprint, { family: 'bus', paper, digit: settings.digit })
    : paper;
  return {
    machine,
    program: programOf(machine, curve, settings),
    premises: [
      ...PREMISES,
      ...(machine.sequencer.issue === 'paired' ? [PAIRS] : []),
      ...(machine.sequencer.issue === 'free' ? [OVERLAP] : []),
      ...programPremises(settings),
    ],
  };
}

export const pontow4: Design = {
  id: 'pontow-4',
  name: 'Type IV: all in hardware',
  shortName: 'Pontow, type IV',
  paper: PONTOW,
  curveKinds: ['binary', 'genus2'],
  defaultCurve: 'pontow-167',
  presets: [
    { label: 'As published' },
    { label: 'Genus 2', curve: 'pontow-hec81' },
    { label: 'Overlapped issue', values: { digit: 32, schedule: 'best' } },
    { label: '7-bit toy curve', curve: 'toy-2m', values: { digit: 2 } },
  ],
  parameters: (curve) => [
    digitParameter(curve),
    {
      kind: 'integer',
      name: 'multipliers',
      label: 'Multipliers',
      help: 'The thesis builds type IV with one, and leaves two as future work. Ours pairs them as its type III does.',
      min: 1,
      max: 2,
      default: 1,
    },
    ...programParameters(curve),
    ...(curve.kind === 'binary' ? [COORDINATES_PARAMETER] : []),
    {
      kind: 'integer',
      name: 'fetch',
      label: 'Instruction fetch',
      help: `${FETCH_CYCLES} is fitted to the thesis’s times. 0 shows what hiding the fetch, and nothing else, would gain.`,
      unit: 'cycles',
      min: 0,
      max: 8,
      default: FETCH_CYCLES,
      advanced: true,
    },
    ...commonParameters('one operation at a time', 25),
  ],
  build,
  forking: { family: 'bus', settles: ['multipliers', 'fetch'], build },
};
