// A curve is plain data. What can be done on it is in its model: see models/.
import type { Field } from './fields';

export type CurveKind = 'weierstrass' | 'binary' | 'montgomery' | 'edwards' | 'genus2';

/** Its coordinates by name: those that its curve's model lists. */
export type Point = Record<string, bigint>;

/** A point, or another task's outputs. `refused` is for an input that has no result, or none that the formulas cover. */
export type Result = Point | 'infinity' | 'refused';

export interface Curve {
  id: string;
  /** What other standards and tools call it. */
  aliases?: string[];
  /** What a key file calls it. */
  oid?: string;
  kind: CurveKind;
  field: Field;
  /** Every scalar must fit. */
  scalarBits: number;
  /** Its model may have other names for them. A Montgomery curve has no b. */
  a: bigint;
  b: bigint;
  base: Point;
  /** Of the base point, where it is known. */
  order?: bigint;
  cofactor?: bigint;
  /** Made for this project, and not for real use. */
  generated: boolean;
}

export function sameResult(a: Result, b: Result): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return Object.keys(a).every((name) => a[name] === b[name]);
}
