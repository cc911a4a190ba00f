import type { Curve } from '../../math';
import type { Blueprint, Premise } from '../../model';
import { binaryChain, shortestChain, type MachineFacts } from '../../algorithms';
import { buildMachine } from '../../units';
import {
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
  type Values,
  type Writer,
} from '../design';
import { factsOf, programParameters } from '../programs';
import { chainedBlueprint, DATAPATHS, withPapersPortNames, type Strategy } from './datapaths';

/** The first is Fig. 13's. */
const TAP_CHOICES = ['1-2-5-10', '1-2-4', '1-2-4-8', '1-2-5-10-20', '1-4-16'];
/** Eq. 15, for m = 191. Other fields get a chain by search. */
const PAPER_CHAIN = [1, 2, 3, 5, 10, 20, 40, 80, 160, 180, 190];

type Settings = ProgramSettings & {
  strategy: Strategy;
  taps: string;
  chain: 'paper' | 'shortest' | 'binary';
};

const tapsOf = ({ taps }: Settings): number[] => taps.split('-').map(Number);

const blueprintOf = (_: Curve, values: Values): Blueprint =>
  chainedBlueprint(values.strategy as Strategy, tapsOf(values as Settings));

function chainOf({ curve: { field }, taps }: MachineFacts, settings: Settings): number[] {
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

function build(curve: Curve, values: Values, blueprint: Blueprint, writer: Writer): Build {
  const settings = values as Settings;
  const built = buildMachine(blueprint, binarySurroundings(curve), writer.draft.needs);
  const isPapers = JSON.stringify(blueprint) === JSON.stringify(blueprintOf(curve, values));
  const machine = isPapers ? withPapersPortNames(built) : built;
  const chain = chainOf(factsOf(machine, curve), settings);
  const program = writer.write(machine, {
    settings: { square_twice: true, unrolled: true },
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
  parameters: (curve, task = 'multiply') => [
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
    ...programParameters(curve, task, 'atomic-ladder', true),
    COORDINATES_PARAMETER,
    ...commonParameters('the fewest cycles that the wires allow', 9.99),
  ],
  blueprint: blueprintOf,
  build,
  settles: () => ['strategy', 'taps'],
};
