import { InputError, quote } from '../base';
import { CURVES, sameName, type Curve } from '../math';
import type { Design } from './design';
import { laueHuss } from './laue-huss/design';
import { pipelinedPrime } from './pipelined-prime/design';
import { pontow4 } from './pontow/in-hardware';
import { pontow1, pontow2, pontow3 } from './pontow/hosted';
import { puttmannAccelerator } from './puttmann/accelerator';
import { puttmannNCore } from './puttmann/n-core';
import { randomisable } from './randomisable';
import { saqib } from './saqib/design';
import { sasdrichMulti, sasdrichSingle } from './sasdrich/design';

export const DESIGNS: Design[] = [
  laueHuss,
  saqib,
  pontow1,
  pontow2,
  pontow3,
  pontow4,
  puttmannAccelerator,
  puttmannNCore,
  sasdrichSingle,
]
  .map(randomisable)
  .concat(sasdrichMulti, randomisable(pipelinedPrime));

export function findDesign(id: string): Design {
  const design = DESIGNS.find((candidate) => sameName(candidate.id, id));
  if (design) return design;
  const known = DESIGNS.map((candidate) => candidate.id).join(', ');
  throw new InputError(`There is no design ${quote(id)}. The designs are ${known}.`, 'design');
}

export function curvesOf(design: Design): Curve[] {
  return CURVES.filter(({ kind }) => design.curveKinds.includes(kind));
}
