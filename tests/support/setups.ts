// Which processors the suites run. A setup is a design's id and then NAME=VALUE settings, `curve`
// among them. Every suite also takes each design as it comes, so a design needs no row to be tested.
import type { Choice } from '../../sim-engine/designs/config/configuration';
import { resolve } from '../../sim-engine/designs/config/resolve';
import { curvesOf, DESIGNS, findDesign } from '../../sim-engine/designs/registry';
import type { Curve } from '../../sim-engine/math/curve';
import { ifSlow } from './slow';

export const DEFAULTS = DESIGNS.map(({ id }) => id);

export const hasHardware = (setup: string): boolean => !resolve(choiceOf(setup)).noHardware;

/** Those whose hardware is one machine, which lockstep follows instruction by instruction. */
export const MACHINES = DEFAULTS.filter((id) => hasHardware(id) && !resolve(choiceOf(id)).system);

/** Simulated on every curve of their kind, so they name no curve. A row costs about a second. */
export const VARIANTS = [
  ...DEFAULTS,
  ...DEFAULTS.map((id) => `${id} schedule=best`),
  'laue-huss table=kept multipliers=3',
  'laue-huss algorithm=binary multipliers=1 word=32',
  'laue-huss algorithm=atomic-ladder multipliers=4 word=8',
  'laue-huss algorithm=atomic-ladder multipliers=8',
  'laue-huss algorithm=atomic-ladder issue=simd',
  'laue-huss algorithm=binary issue=simd',
  'laue-huss memory=central',
  'laue-huss memory=central algorithm=binary multipliers=3',
  'laue-huss memory=central algorithm=atomic-ladder issue=simd',
  'pontow-4 digit=1',
  'pontow-4 digit=4',
  'pontow-4 digit=7 multipliers=2 schedule=best',
  'pontow-4 multipliers=2',
  'pontow-2 multipliers=2 digit=1 wait=polling',
  'pontow-3 multipliers=2 digit=4 wait=interrupt',
  'puttmann-accelerator coupling=noc',
  'saqib strategy=ss',
  'saqib strategy=sp',
  'saqib strategy=pp',
  'saqib algorithm=binary',
  'saqib algorithm=binary coordinates=affine taps=1-2-4 chain=binary',
  'puttmann-accelerator algorithm=binary schedule=best',
  'pontow-4 fetch=0',
  'sasdrich-single inversion=euclid',
  'pipelined-prime reduction=general digit=17 multipliers=2 schedule=paper',
  ...ifSlow('pipelined-prime digit=2 multipliers=4', 'laue-huss schedule=overlapped'),
];

/** Extremes of width, for the suites that need a curve: lint, and the vectors once more. */
export const CORNERS = [
  'laue-huss curve=toy-p word=32 multipliers=1',
  'laue-huss curve=toy-p word=8 memory=central',
  'laue-huss curve=P-256 word=8 multipliers=8',
  'laue-huss curve=P-224 word=32 memory=central multipliers=8',
  'pontow-4 curve=toy-2m digit=7',
  'pontow-4 digit=32',
  'pontow-4 curve=B-163 digit=162',
  'pontow-4 curve=B-283 digit=283 multipliers=2',
  'pontow-4 curve=pontow-hec81 doubling=short',
  'pontow-4 curve=pontow-hec81 doubling=short digit=32 multipliers=2',
  'pontow-4 curve=pontow-hec81 digit=81 multipliers=2',
  'pontow-2 curve=B-283 digit=283 multipliers=2 transfer=2 driver=0',
  'pontow-3 curve=B-283 digit=283 multipliers=2 transfer=32',
  'pontow-3 curve=toy-2m digit=1',
  'sasdrich-multi cores=1',
  'sasdrich-multi cores=32',
  'saqib curve=B-283',
  'saqib curve=toy-2m strategy=pp',
  'puttmann-accelerator curve=B-163',
  'pipelined-prime curve=toy-p digit=2 reduction=general',
  'pipelined-prime curve=P-521 multipliers=4',
  'pipelined-prime curve=curve25519 digit=17',
  'pipelined-prime curve=secp160r1 digit=4 blind=on',
];

/** Held to their Verilator models. A new datapath costs about ten seconds on a cold cache. */
export const LOCKSTEPPED = [
  ...DEFAULTS.filter(hasHardware),
  'pontow-3 curve=toy-2m multipliers=2 digit=1 wait=interrupt algorithm=atomic-ladder',
  'laue-huss curve=toy-p issue=simd algorithm=atomic-ladder',
  'pontow-4 curve=pontow-hec81 multipliers=2',
  'pontow-4 curve=toy-2m digit=7 schedule=best coordinates=affine',
  'saqib curve=toy-2m strategy=pp',
  ...ifSlow(
    'pontow-2 curve=toy-2m multipliers=2 digit=1 wait=interrupt transfer=2 driver=0',
    'saqib curve=toy-2m algorithm=binary coordinates=affine',
    'sasdrich-single schedule=best',
    'pontow-4 curve=pontow-hec81 multipliers=2 doubling=short',
    'pontow-4 curve=B-163 digit=5 multipliers=2 schedule=best',
    'laue-huss curve=P-192 memory=central word=32 multipliers=3',
    'pontow-2 curve=pontow-hec81 multipliers=2 digit=32 wait=polling transfer=2',
    'pontow-3 curve=pontow-hec81 multipliers=2 digit=32 wait=polling transfer=2',
    'sasdrich-multi cores=2 jobs=5',
    'pipelined-prime curve=curve25519',
    'pipelined-prime curve=brainpoolP256r1 multipliers=4',
    'pipelined-prime curve=secp160r1 digit=4 blind=on',
    'pipelined-prime curve=ed25519 digit=17 algorithm=window',
    'laue-huss schedule=overlapped',
    'pontow-4 schedule=overlapped multipliers=2',
    'laue-huss table=kept',
    'laue-huss algorithm=binary',
    'laue-huss algorithm=atomic-ladder',
    'saqib curve=toy-2m strategy=ss',
    'saqib curve=toy-2m strategy=sp',
    'puttmann-accelerator curve=B-163',
  ),
];

/** Run under Icarus. The slow browser tests do that for each design at full size. */
export const BUNDLED = [
  ...MACHINES.map((id) => on(id, smallestCurve(id))),
  'pontow-2 curve=toy-2m multipliers=2 wait=polling',
  'pontow-3 curve=toy-2m multipliers=2 wait=interrupt',
  ...ifSlow('sasdrich-multi cores=1 jobs=1'),
  'laue-huss curve=toy-p table=kept word=8 multipliers=3',
  'laue-huss curve=toy-p memory=central algorithm=atomic-ladder',
  'pontow-4 curve=toy-2m digit=2 multipliers=2 schedule=best',
  ...ifSlow('pontow-4 curve=pontow-hec81 digit=81 doubling=short'),
  'saqib curve=toy-2m strategy=pp',
];

/** Through Yosys, at 10 to 50 seconds a row. */
export const SYNTHESISED = [
  { setup: 'pontow-4 curve=toy-2m', family: 'ecp5', ram: /DP16KD/ },
  ...ifSlow(
    { setup: 'laue-huss', family: 'xc7', ram: /RAMB(18|36)E1/ },
    { setup: 'sasdrich-single', family: 'xc7', ram: /RAMB(18|36)E1/ },
    { setup: 'pontow-3 curve=toy-2m', family: 'ecp5', ram: /DP16KD/ },
    { setup: 'saqib curve=toy-2m', family: 'xc7', ram: /RAM(32|64)M/ },
  ),
];

export function choiceOf(setup: string): Choice {
  const [design, ...settings] = setup.split(' ');
  const { curve, ...parameters } = Object.fromEntries(settings.map((each) => each.split('=')));
  return { design, curve, parameters };
}

/** Those on which the design has the setup's parameters. */
export function curvesFor(setup: string): Curve[] {
  const { design, parameters } = choiceOf(setup);
  const paper = findDesign(design);
  return curvesOf(paper).filter((curve) =>
    Object.keys(parameters!).every((name) =>
      paper.parameters(curve).some((each) => each.name === name),
    ),
  );
}

export function smallestCurve(setup: string): Curve {
  return curvesFor(setup).toSorted((a, b) => a.field.bits - b.field.bits)[0];
}

export function on(setup: string, curve: Curve): string {
  return `${setup} curve=${curve.id}`;
}
