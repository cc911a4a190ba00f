// Other people's cores. A paper's figures are taken from where the rest of the app has them.
import { formatCount } from '../../../base';
import type { Resources } from '../../../model';
import { SASDRICH_STUDY } from '../../sasdrich/figures';
import { SAQIB_AREAS } from '../areas';
import { PUBLISHED_POINTS } from '../points';
import type { CoreFigure, CoreRow, Protections } from './core';

const published = (text: string, on?: string): CoreFigure => ({ text, source: 'published', on });

/** A count that is worked out from a rounded time has no more digits than that. */
const about = (cycles: number): string => `about ${formatCount(Number(cycles.toPrecision(3)))}`;

export function areaText(counts: Partial<Resources & { slices: number }>): string {
  const names = { slices: 'slices', luts: 'LUTs', flipFlops: 'FFs', dsps: 'DSPs', brams: 'BRAMs' };
  return Object.entries(names)
    .flatMap(([key, name]) => {
      const count = counts[key as keyof typeof names];
      return count ? `${count.toLocaleString('en-US')}\u00a0${name}` : [];
    })
    .join(', ');
}

/** Each paper gives its whole algorithm, and these are not in it. */
const PLAIN: Protections = { point: 'no', coordinates: 'no', scalar: 'no', result: 'no' };

function paper(
  design: string,
  work: CoreRow['work'],
  own: Protections = {},
  area?: string,
): CoreRow {
  const point = PUBLISHED_POINTS.find(({ choice }) => choice.design === design)!;
  const { label, choice, where, technology, MHz, microseconds, resources, caution } = point;
  return {
    name: label,
    whose: 'paper',
    work,
    detail: work === 'papers' ? choice.curve : undefined,
    cycles: published(about(microseconds * MHz)),
    area: published(
      area ?? (resources ? areaText(resources) : `${point.squareMicrometres! / 1e6} mm²`),
      technology,
    ),
    clock: published(`${MHz} MHz`, technology),
    protections: { ...PLAIN, ...own },
    note: `${where}. ${caution ?? ''}`.trim(),
  };
}

function guneysuPaar(): CoreRow {
  const [, , chip, slices, clock, rate] = SASDRICH_STUDY.context.rows.find(([work]) =>
    work.startsWith('Güneysu and Paar'),
  )!;
  return {
    name: 'Güneysu and Paar, 2008',
    whose: 'peer',
    work: 'p256',
    detail: 'this prime only',
    cycles: published(about((1e6 * parseInt(clock)) / Number(rate.replace(',', '')))),
    area: published(`${slices}\u00a0slices, 32\u00a0DSPs`, chip),
    clock: published(clock, chip),
    protections: {},
    note: 'As Sasdrich and Güneysu quote it in their Table 2.',
  };
}

function otbn(work: CoreRow['work'], cycles: number, protections: Protections): CoreRow {
  return {
    name: 'OpenTitan OTBN',
    whose: 'peer',
    work,
    detail: 'a programmable ASIC',
    cycles: published(formatCount(cycles)),
    protections,
    note: 'From its “Introduction to OTBN”. Its blinding makes P-256’s loop 320 passes long, and not 256.',
  };
}

const NO_SECRET: Protections = {
  time: 'needless',
  coordinates: 'needless',
  scalar: 'needless',
  wipe: 'needless',
};

export const OTHER_CORES: CoreRow[] = [
  guneysuPaar(),
  otbn('p256', 670_089, { time: 'yes', scalar: 'yes' }),
  {
    name: 'IPECC',
    whose: 'peer',
    work: 'p256',
    detail: 'any prime curve',
    protections: { time: 'yes', point: 'yes', coordinates: 'yes', scalar: 'yes', result: 'yes' },
    note: 'From its README, which gives no cycles and no area. Its time is constant unless an addition is exceptional, and its blinding is optional. It also masks and shuffles its addresses, which no core of ours does.',
  },
  otbn('verify', 420_220, NO_SECRET),
  {
    name: 'Caliptra',
    whose: 'peer',
    work: 'p384',
    detail: 'an ASIC',
    cycles: published(formatCount(717_421)),
    protections: { point: 'yes', coordinates: 'yes', scalar: 'yes', wipe: 'yes' },
    note: 'From its documentation. It wipes only when its driver tells it to.',
  },
  paper('sasdrich-single', 'x25519', { time: 'yes', point: 'needless' }),
  {
    name: 'curve25519-verilog',
    whose: 'peer',
    work: 'x25519',
    detail: 'by Andres Erbsen',
    cycles: { text: formatCount(69_377), source: 'simulated' },
    area: { text: areaText({ luts: 13_202, dsps: 15 }), source: 'synthesised', on: '7 series' },
    protections: { time: 'yes', point: 'needless' },
    note: 'We ran its source once, under Icarus and Yosys; no command here repeats that. Its README says that it is meant to take constant time.',
  },
  otbn('x25519', 114_488, { time: 'yes', point: 'needless' }),
  paper('laue-huss', 'papers'),
  paper('saqib', 'papers', {}, areaText(SAQIB_AREAS[0].entries[0].counts)),
  paper('pontow-4', 'papers', { time: 'no' }),
  paper('puttmann-accelerator', 'papers'),
];
