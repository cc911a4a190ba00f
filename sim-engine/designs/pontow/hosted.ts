// Types I to III of the thesis, in which an ARM7 runs the program.
import type { Curve } from '../../math';
import { idsOf, type Blueprint, type Premise } from '../../model';
import {
  BUS_BITS,
  commandingHost,
  INTERRUPT_CYCLES,
  POLL_CYCLES,
  processorController,
  routines,
  softwareUnit,
  type Controller,
  type HostBus,
} from '../../units';
import {
  choices,
  commonParameters,
  type Build,
  type Design,
  type Parameter,
  type Values,
  type Writer,
} from '../design';
import {
  busBlueprint,
  digitParameter,
  methodParameters,
  PONTOW,
  programmed,
  programPremises,
  unusedDigit,
  type PontowSettings,
} from './in-hardware';

/** Fitted: what the thesis's times leave for each operation, beyond its Tables 7.4 and 7.8. */
const OVERHEAD = { II: 25, III: 9 };
const APB_CYCLES = 4;
/** An element of 6 words crosses the bus in 100 cycles, and one of 3 in 50. */
const DRIVER_CYCLES = 12.67;

type HostedSettings = PontowSettings & HostBus;

/** Through the measurements at 3 and at 6 words: 4850 and 11480, 511 and 836, 76 and 169. */
function softwareCosts({ field }: Curve): Record<'mul' | 'sqr' | 'add', number> {
  const words = Math.ceil(field.bits / BUS_BITS);
  return {
    mul: Math.round((890 * words * words) / 9 + 1320 * words),
    sqr: Math.round((325 * words) / 3 + 186),
    add: 31 * words - 17,
  };
}

/** The ARM7 keeps every value in its own memory. Any multipliers are on its bus. */
function hostedBlueprint(multipliers: number, fetch: number): Blueprint {
  return {
    memories: [],
    slots: 64,
    issue: multipliers > 1 ? 'paired' : 'serial',
    fetch,
    programDepth: 256,
    units: idsOf('mul', multipliers).map((id, i) => ({ id, type: 'remote', field: i + 1 })),
  };
}

function arm7(curve: Curve, bus?: HostBus): Controller {
  const { add, ...products } = softwareCosts(curve);
  const costs = { ...(!bus && products), add, copy: add, test: add, load: add };
  const cpu = softwareUnit(
    'ARM7',
    'software',
    routines(costs, Math.ceil(curve.field.bits / BUS_BITS)),
  );
  return processorController(cpu, { id: 'ram', name: 'Host RAM' }, 'CPU', bus);
}

function busParameters(curve: Curve, movesElements: boolean): Parameter[] {
  const driver: Parameter = {
    kind: 'real',
    name: 'driver',
    label: 'Software for each word',
    help: 'What the thesis’s transfers cost beyond the bus’s own cycles. Near 0 is what DMA would give.',
    unit: 'cycles',
    min: 0,
    max: 100,
    default: DRIVER_CYCLES,
    advanced: true,
  };
  return [
    digitParameter(curve),
    {
      kind: 'integer',
      name: 'multipliers',
      label: 'Multipliers',
      help: 'With two, one command starts a pair of products, and an operand that they share moves once. The thesis builds that for genus 2.',
      min: 1,
      max: 2,
      default: 1,
    },
    {
      kind: 'integer',
      name: 'transfer',
      label: 'Bus transfer',
      help: 'Cycles for one word on the bus. The thesis’s APB takes 4, and it wishes for a faster one; 2 is the least that APB allows.',
      unit: 'cycles',
      min: 2,
      max: 32,
      default: APB_CYCLES,
    },
    ...(movesElements ? [driver] : []),
    {
      kind: 'choice',
      name: 'wait',
      label: 'The host waits by',
      help: 'The thesis counts no-ops, since it knows how long the hardware takes.',
      choices: choices({ nops: 'No-ops', polling: 'Polling', interrupt: 'Interrupt' }),
      default: 'nops',
    },
  ];
}

const SOFTWARE: Premise[] = [
  {
    source: 'published',
    text: 'In software a multiplication, a squaring and an addition take 11480, 836 and 169 cycles at 167 bits, and 4850, 511 and 76 at 81 bits (Tables 7.4 and 7.8).',
  },
  {
    source: 'assumed',
    text: 'Other sizes follow from those two, by the number of 32-bit words. A copy or a test for zero costs an addition. Of a routine’s memory traffic, only its operands and its result are drawn.',
  },
];

const WAITING: Premise = {
  source: 'assumed',
  text: `A polling loop spends ${POLL_CYCLES} cycles between reads of the status. An interrupt costs ${INTERRUPT_CYCLES} cycles and one such read.`,
};

const shared = {
  paper: PONTOW,
  curveKinds: ['binary', 'genus2'],
  defaultCurve: 'pontow-167',
} satisfies Partial<Design>;

const COMMON = commonParameters('one operation at a time, which a host cannot better', 25);
const GENUS2 = { label: 'Genus 2', curve: 'pontow-hec81' };
const TWO = { label: 'Two multipliers', curve: 'pontow-hec81', values: { multipliers: 2 } };

export const pontow1: Design = {
  ...shared,
  id: 'pontow-1',
  name: 'Type I: all in software',
  shortName: 'Pontow, type I',
  presets: [{ label: 'As published' }, GENUS2],
  parameters: (curve, task) => [...methodParameters(curve, task), ...COMMON],
  blueprint: () => hostedBlueprint(0, 0),
  build(curve, values, blueprint, writer) {
    const made = programmed(curve, values as PontowSettings, blueprint, writer, arm7(curve));
    return {
      ...made,
      premises: [...SOFTWARE, ...programPremises(values as PontowSettings)],
      noHardware:
        'Type I is software alone, so it has no hardware to check or export. Types II to IV have.',
    };
  },
};

export const pontow2: Design = {
  ...shared,
  id: 'pontow-2',
  name: 'Type II: the multiplier in hardware',
  shortName: 'Pontow, type II',
  presets: [
    { label: 'As published' },
    TWO,
    { label: 'Fastest bus', values: { transfer: 2, driver: 0 } },
  ],
  parameters: (curve, task) => [
    ...busParameters(curve, true),
    ...methodParameters(curve, task),
    ...COMMON,
  ],
  blueprint: (_, { multipliers }) => hostedBlueprint(multipliers as number, OVERHEAD.II),
  build(curve, values, blueprint, writer) {
    const settings = values as HostedSettings;
    const made = programmed(curve, settings, blueprint, writer, arm7(curve, settings));
    const premises: Premise[] = [
      {
        source: 'published',
        text: 'A product takes ceil(m/D) + 2 cycles, and moving its three elements 300 at 167 bits and 150 at 81, of which 4 for each word are the bus’s. A squaring is a product (Tables 7.4 and 7.8).',
      },
      {
        source: 'fitted',
        text: `The host spends ${OVERHEAD.II} cycles between operations. This one constant is fitted to Tables 7.1 and 7.5.`,
      },
    ];
    return {
      ...made,
      premises: [...premises, ...SOFTWARE, WAITING, ...programPremises(values as PontowSettings)],
    };
  },
};

function buildThree(curve: Curve, values: Values, blueprint: Blueprint, writer: Writer): Build {
  const settings = values as HostedSettings;
  const host = softwareUnit(
    'ARM7',
    'sends commands',
    routines({ load: softwareCosts(curve).add }, 0),
  );
  const controller = commandingHost(host, { ...settings, driver: 0 }, OVERHEAD.III - APB_CYCLES);
  const made = programmed(curve, settings, blueprint, writer, controller);
  const premises: Premise[] = [
    {
      source: 'published',
      text: 'A RAM access takes 2 cycles, so a multiplication takes ceil(m/D) + 6, an addition 6 and a squaring 4, one command at a time (Table 7.4).',
    },
    {
      source: 'fitted',
      text: `${OVERHEAD.III} cycles pass between operations: ${APB_CYCLES} for the command on the bus, and the rest in the host. This one constant is fitted to Tables 7.1 and 7.5.`,
    },
    {
      source: 'assumed',
      text: 'A pair of products takes two command words. Loading the point and fetching the result are not counted. The RAM has a power of two of slots, not the thesis’s 14 or 23.',
    },
  ];
  return {
    ...made,
    premises: [...premises, WAITING, ...programPremises(values as PontowSettings)],
  };
}

export const pontow3: Design = {
  ...shared,
  id: 'pontow-3',
  name: 'Type III: the arithmetic in hardware',
  shortName: 'Pontow, type III',
  presets: [{ label: 'As published' }, TWO, { label: 'Polling', values: { wait: 'polling' } }],
  parameters: (curve, task) => [
    ...busParameters(curve, false),
    ...methodParameters(curve, task),
    ...COMMON,
  ],
  blueprint: (curve, values) => busBlueprint(curve, values as PontowSettings),
  build: buildThree,
  settles: (fork) => ['multipliers', ...unusedDigit(fork)],
};
