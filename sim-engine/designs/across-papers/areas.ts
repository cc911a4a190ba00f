// The papers' areas on FPGAs, each with the design of ours that comes nearest.
import type { AreaGroup, PublishedArea } from '../published';
import { PUBLISHED_POINTS } from './points';

function counted(design: string, curve: string): PublishedArea[] {
  return PUBLISHED_POINTS.flatMap(({ label, choice, resources }) =>
    resources && choice.design.startsWith(design) && choice.curve === curve
      ? {
          // The page is the authors' already.
          label: label.replace(/^[^,]*, (.)/, (_, first: string) => first.toUpperCase()),
          choice,
          counts: resources,
        }
      : [],
  );
}

const SLICES =
  'A slice holds two LUTs and two flip-flops. Yosys does not pack slices, so ours is the fewest that could hold its cells.';

export const LAUE_HUSS_AREAS: AreaGroup[] = [
  {
    title: 'The processor',
    where: 'Table 3',
    family: 'xc2vp',
    entries: counted('laue-huss', 'secp160r1').map((each) => ({ ...each, label: '2 multipliers' })),
    caution: 'The table has no count of the 18 × 18 multipliers.',
  },
];

export const SAQIB_AREAS: AreaGroup[] = [
  {
    title: 'The processor',
    where: 'Table V',
    family: 'xcve',
    entries: [
      {
        label: 'Whole processor',
        choice: { design: 'saqib', curve: 'c2tnb191v1' },
        counts: { slices: 19626, brams: 26 },
      },
    ],
    caution: SLICES,
  },
];

export const PONTOW_AREAS: AreaGroup[] = [
  {
    title: 'Elliptic',
    where: 'Tables 7.1 and 7.2',
    family: 'xcve',
    entries: counted('pontow', 'pontow-167'),
  },
  {
    title: 'Genus 2',
    where: 'Tables 7.5 and 7.6',
    family: 'xcve',
    entries: counted('pontow', 'pontow-hec81'),
  },
];

export const PUTTMANN_AREAS: AreaGroup[] = [
  {
    title: 'The accelerator',
    where: 'Table 1',
    family: 'xc2v',
    entries: [
      {
        label: 'Accelerator',
        choice: { design: 'puttmann-accelerator', curve: 'B-233' },
        counts: { slices: 15365 },
      },
    ],
    caution: SLICES,
  },
];

export const SASDRICH_AREAS: AreaGroup[] = [
  {
    title: 'One core and eleven',
    where: 'Table 1',
    family: 'xc7',
    entries: counted('sasdrich', 'curve25519'),
  },
];
