// Type IV of the thesis, and what all four types share.

import type { Curve, TaskName } from '../../math';
import { idsOf, type Blueprint, type Premise, type UnitPlan } from '../../model';
import { buildMachine, sequencer, UNIT_KINDS, type Controller } from '../../units';
import {
  AFFINE_PROGRAM_DEPTH,
  algorithmPremises,
  binarySurroundings,
  COORDINATES_PARAMETER,
  type ProgramSettings,
} from '../binary-programs';
import {
  choices,
  commonParameters,
  type Build,
  type Design,
  type Paper,
  type Parameter,
  type Values,
  type Writer,
} from '../design';
import { isAffine, programParameters } from '../programs';

/** Fitted: the thesis's times exceed its field operations' by about this much for each. */
const FETCH_CYCLES = 3;

export type PontowSettings = ProgramSettings & {
  fetch?: number;
  digit: number;
  multipliers: number;
  schedule: 'paper' | 'best' | 'overlapped';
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

/** Units on one bus to port B of one RAM, one operation at a time, or two products at once. */
export function busBlueprint({ kind }: Curve, settings: PontowSettings): Blueprint {
  const onBus = (id: string, type: string, field = 1): UnitPlan => ({
    id,
    type,
    field,
    ports: ['1B'],
  });
  return {
    memories: [{ kind: 'ram' }],
    slots: kind === 'genus2' ? 64 : 32,
    issue: settings.multipliers > 1 ? 'paired' : 'serial',
    fetch: settings.fetch ?? 0,
    programDepth: isAffine(settings) ? AFFINE_PROGRAM_DEPTH : 256,
    units: [
      // The second multiplier of a pair starts before the next instruction could be fetched.
      ...idsOf('mul', settings.multipliers).map((id, i) => onBus(id, 'digit-serial', i + 1)),
      onBus('sqr', 'squarer'),
      onBus('add', 'adder'),
    ],
  };
}

export function programmed(
  curve: Curve,
  { digit }: PontowSettings,
  blueprint: Blueprint,
  writer: Writer,
  controller: Controller,
): Pick<Build, 'machine' | 'program'> {
  const surroundings = { ...binarySurroundings(curve), controller, settings: { digit } };
  const machine = buildMachine(blueprint, surroundings, writer.draft.needs);
  return { machine, program: writer.write(machine) };
}

export const unusedDigit = ({ units }: Blueprint): string[] =>
  units.some(({ type }) => UNIT_KINDS.some((kind) => kind.type === type && kind.settings?.digit))
    ? []
    : ['digit'];

export function programPremises(settings: PontowSettings): Premise[] {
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
export function methodParameters(curve: Curve, task: TaskName = 'multiply'): Parameter[] {
  const doubling: Parameter = {
    kind: 'choice',
    name: 'doubling',
    label: 'Doubling',
    help: 'Lange’s, as in the thesis, takes 30 multiplications. The short one uses the curve’s equation and takes 16.',
    choices: choices({ lange: 'Thesis’s', short: 'Short' }),
    default: 'lange',
  };
  return curve.kind === 'genus2'
    ? [...programParameters(curve, task), doubling]
    : programParameters(curve, task, 'binary', true);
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

function blueprint(curve: Curve, values: Values): Blueprint {
  const bus = busBlueprint(curve, values as PontowSettings);
  return {
    ...bus,
    issue: values.schedule === 'paper' ? bus.issue : 'free',
    units: [...bus.units, { id: 'shifter', type: 'shifter', field: 1, ports: ['1B'] }],
  };
}

function build(curve: Curve, values: Values, blueprint: Blueprint, writer: Writer): Build {
  const settings = values as PontowSettings;
  const { machine, program } = programmed(
    curve,
    settings,
    blueprint,
    writer,
    sequencer({ instructionSet: true }),
  );
  return {
    machine,
    program,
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
  parameters: (curve, task) => [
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
    ...methodParameters(curve, task),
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
    ...commonParameters('one operation at a time', 25, true),
  ],
  blueprint,
  build,
  settles: (fork) => ['multipliers', 'fetch', ...unusedDigit(fork)],
};
