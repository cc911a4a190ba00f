// The curves that have names.
import { InputError, quote } from '../base';
import type { Curve, CurveKind } from './curve';
import table from './curves.json';
import { byCoordinate } from './models';

type StoredCurve = Partial<
  Record<'p' | 'poly' | 'a' | 'b' | 'd' | 'f1' | 'f0' | 'order' | 'cofactor', string>
> & {
  aliases?: string[];
  oid?: string;
  kind: string;
  field_bits: number;
  scalar_bits: number;
  base: Record<string, string>;
  generated: boolean;
};

const hex = (digits = '0'): bigint => BigInt(`0x${digits}`);

export const CURVES: Curve[] = Object.entries<StoredCurve>(table).map(([id, row]) => ({
  id,
  aliases: row.aliases,
  oid: row.oid,
  kind: row.kind as CurveKind,
  field: {
    kind: row.p ? 'prime' : 'binary',
    bits: row.field_bits,
    modulus: hex(row.p ?? row.poly),
  },
  scalarBits: row.scalar_bits,
  a: hex(row.a ?? row.f1),
  b: hex(row.b ?? row.d ?? row.f0),
  base: byCoordinate({ kind: row.kind as CurveKind }, (name) => hex(row.base[name])),
  order: hex(row.order) || undefined,
  cofactor: hex(row.cofactor) || undefined,
  generated: row.generated,
}));

/** Names are compared without case, accents, spaces or dashes: "p256" is "P-256". */
export function sameName(a: string, b: string): boolean {
  const fold = (name: string): string =>
    name
      .toLowerCase()
      .normalize('NFD')
      .replace(/[\s_\p{Dash}\p{Mark}]/gu, '');
  return a === b || fold(a) === fold(b);
}

/** NIST's two curves that are wider than any field here, each by all of its names. */
const TOO_WIDE = [
  ['B-571', 'sect571r1', 'ansit571r1', 'nistb571', '1.3.132.0.39'],
  ['K-571', 'sect571k1', 'ansit571k1', 'nistk571', '1.3.132.0.38'],
];

export const tooWide = (name: string): string | undefined =>
  TOO_WIDE.find((names) => names.some((each) => sameName(each, name)))?.[0];

/** By its id, an alias or its object identifier. */
export function findCurve(name: string): Curve {
  const curve =
    CURVES.find(({ id }) => id === name) ??
    CURVES.find(({ id, aliases = [], oid }) =>
      [id, ...aliases, oid].some((each) => each && sameName(each, name)),
    );
  if (curve) return curve;
  const wide = tooWide(name);
  if (wide)
    throw new InputError(`${wide} is too wide: a binary field has at most 409 bits.`, 'curve');
  const known = CURVES.map(({ id }) => id).join(', ');
  throw new InputError(`There is no curve ${quote(name)}. The curves are ${known}.`, 'curve');
}
