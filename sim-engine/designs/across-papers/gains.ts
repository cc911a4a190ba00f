// What `schedule=best` gains on each paper's own hardware. A gain reproduces nothing, so none has a tolerance.
import type { Choice } from '../config/configuration';
import type { Design, Values } from '../design';
import { laueHuss } from '../laue-huss/design';
import { pontow4 } from '../pontow/in-hardware';
import type { PublishedFigure, FigureGroup, Measure } from '../published';
import { puttmannAccelerator } from '../puttmann/accelerator';
import { saqib } from '../saqib/design';
import { sasdrichSingle } from '../sasdrich/design';

const TITLE = 'Our best schedules';

const best = ({ id }: Design, parameters: Values = {}, curve?: string): Choice => ({
  design: id,
  curve,
  parameters: { ...parameters, schedule: 'best' },
});

function atomicStep(multipliers: number, published: number, reason: string): PublishedFigure {
  return {
    label: `Atomic ladder step, ${multipliers} multipliers`,
    choice: best(laueHuss, { algorithm: 'atomic-ladder', multipliers }),
    measure: { of: 'block', block: 'step' },
    unit: 'cycles',
    published,
    reason: `The paper’s length follows from its usage, and is approximate. ${reason}`,
  };
}

export const LAUE_HUSS_GAINS: FigureGroup = {
  title: TITLE,
  where: 'Against Table 4',
  figures: [
    atomicStep(
      4,
      3190,
      'Ours has as many rounds of products, and hides more additions behind them.',
    ),
    atomicStep(5, 3030, 'Ours makes the 19 products in four rounds, where the paper takes five.'),
  ],
};

function typeIV(name: string, curve: string, published: number): PublishedFigure[] {
  const thesis = { design: pontow4.id, curve, parameters: { digit: 32 } };
  const unfetched = { ...thesis, parameters: { digit: 32, fetch: 0 } };
  const choice = best(pontow4, thesis.parameters, curve);
  const measure: Measure = { of: 'run', without: ['affine'] };
  const speedUp = {
    measure,
    unit: '×',
    basis: 'fitted',
    reason:
      'The first gain is the product of the other two. Hiding the fetch leaves one operation at a time; overlapping them puts sums and squares on the bus while the multiplier works.',
  } as const;
  return [
    {
      label: `${name}: time`,
      choice,
      measure,
      unit: 'ms',
      published,
      basis: 'fitted',
      reason:
        'The same units, bus and RAM at D = 32. The next instruction is fetched while others run, and the multiplier can hold its product until the bus is free.',
    },
    { label: `${name}: gain on our model of the thesis`, choice, against: thesis, ...speedUp },
    { label: `${name}: from hiding the fetch`, choice: unfetched, against: thesis, ...speedUp },
    { label: `${name}: from overlapping operations`, choice, against: unfetched, ...speedUp },
  ];
}

export const PONTOW_GAINS: FigureGroup = {
  title: TITLE,
  where: 'Against type IV in Tables 7.1 and 7.5',
  figures: [...typeIV('Elliptic', 'pontow-167', 1.9), ...typeIV('Genus 2', 'pontow-hec81', 6.2)],
};

function gainOf(
  design: Design,
  where: string,
  why: Pick<PublishedFigure, 'basis' | 'reason'>,
): FigureGroup {
  const against = { design: design.id };
  const label = 'Gain on our model of the paper';
  return {
    title: TITLE,
    where,
    figures: [{ label, choice: best(design), against, measure: { of: 'run' }, unit: '×', ...why }],
  };
}

export const SAQIB_GAINS = gainOf(saqib, 'The whole multiplication', {
  reason:
    'The paper’s step keeps both multipliers busy in every cycle, so no schedule can shorten it.',
});

export const PUTTMANN_GAINS = gainOf(
  puttmannAccelerator,
  'The accelerator’s whole multiplication',
  {
    basis: 'fitted',
    reason: 'The one multiplier is the limit, and the paper’s schedule already keeps it busy.',
  },
);

export const SASDRICH_GAINS: FigureGroup = {
  title: TITLE,
  where: 'Against Table 1',
  figures: [
    {
      label: 'Best ladder step',
      choice: best(sasdrichSingle),
      measure: { of: 'block', block: 'step' },
      unit: 'cycles',
      published: 254,
      basis: 'assumed',
      reason:
        'The units alone would allow a shorter step. But a sum cannot be stored while the multiplier reads, nor be read while it writes.',
    },
  ],
};

/** From the cycle after `start` to `done`, at commit e40dc09. Its README counts the start too, and has one more. */
const OPEN_CORE = { measure: { of: 'run' }, unit: 'cycles', measured: 69377 } as const;

export const SASDRICH_BESIDE_OPEN_CORE: FigureGroup = {
  title: 'Beside an open-source core with 15 DSPs',
  where: 'Not in the paper: andres-erbsen/curve25519-verilog, measured under Icarus Verilog',
  figures: [
    {
      label: 'Best total',
      choice: best(sasdrichSingle),
      ...OPEN_CORE,
      basis: 'fitted',
      reason:
        'Steps that follow one another cannot get there on this multiplier, even at their bound. Either point may be doubled next, so a step’s first products wait for the whole step before, and the inversion’s products wait for each other.',
    },
    {
      label: 'The same, with Euclid’s inversion',
      choice: best(sasdrichSingle, { inversion: 'euclid' }),
      ...OPEN_CORE,
      basis: 'assumed',
      reason: 'This takes fewer cycles, but with the multi-core’s divider, which is more hardware.',
    },
  ],
};
