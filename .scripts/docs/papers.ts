// Tables of the papers' figures, counted as the Papers screen counts them.
import { STUDIES } from '../../sim-engine/designs/across-papers/studies';
import { EFFICIENCY_VARIANTS, WEIGHTINGS } from '../../sim-engine/designs/across-papers/points';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import type { PublishedFigure } from '../../sim-engine/designs/published';
import {
  differenceText,
  referenceText,
  simulatedText,
} from '../../sim-engine/studies/reproduce/figure-text';
import { Reproducer, type Finding } from '../../sim-engine/studies/reproduce/reproduce';
import { figuresOf } from '../../sim-engine/studies/reproduce/study';
import { footingOf, FOOTINGS, tallyOf } from '../../sim-engine/studies/reproduce/tally';
import { efficiencies } from '../../sim-engine/studies/sweep/efficiency';
import { core } from '../../tests/support/simulator';
import { table } from './sections.js';

const reproducer = new Reproducer(core);

/** Where a label comes twice, as for Pontow's two curves, it is the first. */
function figureOf(design: string, label: string): PublishedFigure {
  const figure = STUDIES.flatMap(figuresOf).find(
    (each) => each.choice.design === design && each.label === label,
  );
  if (!figure) throw new Error(`${design} has no figure "${label}".`);
  return figure;
}

function findingOf(figure: PublishedFigure): Exclude<Finding, { verdict: 'wrong' }> {
  const finding = reproducer.reproduce(figure);
  if (finding.verdict === 'wrong') throw new Error(`${figure.label}: ${finding.problem}`);
  return finding;
}

const theirs = (figure: PublishedFigure) =>
  referenceText(figure) && `${referenceText(figure)} ${figure.unit}`;
const ours = (figure: PublishedFigure) =>
  `${simulatedText(figure, findingOf(figure).simulated)} ${figure.unit}`;

const HEADLINES = [
  ['laue-huss', 'Without precomputation', '160-bit prime, without precomputation'],
  ['saqib', 'Total', 'GF(2^191), bit-parallel multipliers'],
  ['pontow-1', 'Type I', 'GF(2^167) in software'],
  ['pontow-2', 'Type II, D = 16', 'the multiplier in hardware'],
  ['pontow-3', 'Type III, D = 16', 'all arithmetic in hardware'],
  ['pontow-4', 'Type IV, D = 16', 'all in hardware'],
  ['puttmann-accelerator', '65 nm, 625 MHz', 'GF(2^233), seven registers'],
  ['puttmann-ncore', 'No extension', 'GF(2^233) on a 32-bit RISC'],
  ['sasdrich-single', 'Total', 'X25519 on DSP blocks'],
  ['sasdrich-multi', 'Throughput, as the text has it', '11 such cores and a divider'],
];

export function headlines(): string {
  const rows = HEADLINES.map(([design, label, what]) => {
    const figure = figureOf(design, label);
    const { verdict } = findingOf(figure);
    const isFitted = verdict === 'holds' && footingOf(figure) === 'fitted';
    return [`\`${design}\``, what, theirs(figure), ours(figure), isFitted ? 'fitted' : verdict];
  });
  return table(['design', 'what it is', 'published:', 'simulated:', 'verdict'], rows);
}

export function tallies(): string {
  const rows = STUDIES.map((study) => {
    const figures = figuresOf(study).filter(footingOf);
    const tally = tallyOf(figures, new Map(figures.map((each) => [each, findingOf(each)])));
    const counts = FOOTINGS.map((footing) => `${tally[footing].holds} of ${tally[footing].of}`);
    return [`\`${study.paper.id}\``, ...counts];
  });
  return table(['paper', 'independent figures that hold:', 'fitted figures that hold:'], rows);
}

export function nCoreTimes(): string {
  const labels = [
    ...['No extension', 'ISE1: fused shifts', 'ISE2: product on the ALU', 'ISE3: a multiplier'],
    ...['No extension, by Karatsuba', 'ISE1, by Karatsuba'],
  ];
  const rows = labels.map((label) => {
    const figure = figureOf('puttmann-ncore', label);
    const difference = differenceText(figure, findingOf(figure).simulated);
    return [label, theirs(figure), ours(figure), difference];
  });
  return table(['processor', 'published:', 'simulated:', 'difference:'], rows);
}

export function efficiency(): string {
  const rows = Object.entries(WEIGHTINGS).map(([name, exponents]) => [
    name,
    exponents.join(', ').replaceAll('-', '−'),
    ...efficiencies(EFFICIENCY_VARIANTS, exponents)
      .slice(1)
      .map((score) => score.toFixed(2)),
  ]);
  const extensions = EFFICIENCY_VARIANTS.slice(1).map(({ label }) => `${label}:`);
  return table(['weighting', 'α, β, γ', ...extensions], rows);
}

function boundOf({ choice, measure }: PublishedFigure): string | undefined {
  if (measure.of !== 'block') return undefined;
  const { schedules } = buildProcessor(choice).image;
  return schedules.find(({ name }) => name === measure.block)!.lowerBound.toLocaleString('en-US');
}

export function bestSchedules(): string {
  const rows = [
    ['laue-huss', 'Atomic ladder step, 4 multipliers'],
    ['laue-huss', 'Atomic ladder step, 5 multipliers'],
    ['sasdrich-single', 'Best ladder step'],
    ...['Elliptic', 'Genus 2'].flatMap((curve) =>
      ['time', 'gain on our model of the thesis', 'from hiding the fetch'].map((what) => [
        'pontow-4',
        `${curve}: ${what}`,
      ]),
    ),
  ].map(([design, label]) => {
    const figure = figureOf(design, label);
    return [`\`${design}\``, label, theirs(figure), ours(figure), boundOf(figure)];
  });
  return table(['design', 'figure', 'published:', 'simulated:', 'lower bound:'], rows);
}

export function x25519Cycles(): string {
  const best = figureOf('sasdrich-single', 'Best total');
  const euclid = figureOf('sasdrich-single', 'The same, with Euclid’s inversion');
  return table(
    ['X25519 on', 'takes:', 'source'],
    [
      ['`sasdrich-single`, `schedule=best`', ours(best), 'simulated'],
      ['the same, `inversion=euclid`', ours(euclid), 'simulated'],
      ['`andres-erbsen/curve25519-verilog`', theirs(best), 'measured'],
    ],
  );
}
