// Files of test vectors: our own JSON, and NIST's.
import * as z from 'zod/mini';
import { decodeText, InputError, quote, within } from '../../base';
import {
  parseCoordinates,
  parsePoint,
  parseScalar,
  splitPoint,
  type Curve,
  type Notation,
  type PointText,
} from '../../math';
import { refuseTooManyCases, type Case, type CaseSet } from './cases';
import { isCavp, parseCavp } from './cavp';
import { pointSchema } from './configuration';
import { parseJson, refuseOversize, validate } from './json';

export type { Case };

export const MAX_VECTOR_FILE_BYTES = 50_000_000;
const WHAT = 'The vector file';

export const vectorCase = z.object({
  name: z.optional(z.string()),
  scalar: z.string(),
  point: z.optional(pointSchema),
  result: z.optional(pointSchema),
});

/** A case in integers may also spell its numbers as RFC 7748's byte strings. */
const caseWithBytes = z.extend(vectorCase, {
  scalar_le: z.optional(z.string()),
  point_le: z.optional(z.string()),
  result_le: z.optional(z.string()),
});
const vectorFile = z.object({ curve: z.optional(z.string()), cases: z.array(caseWithBytes) });

export type VectorFile = z.infer<typeof vectorFile>;

function resolveCase(
  curve: Curve,
  given: VectorFile['cases'][number],
  notation: Notation,
): Omit<Case, 'name'> {
  const { scalar_le, point_le, result_le } = given;
  const { scalar, point, result } =
    notation === 'bytes'
      ? {
          scalar: scalar_le ?? given.scalar,
          point: point_le ?? given.point,
          result: result_le ?? given.result,
        }
      : given;
  const split = (text: string | PointText): PointText =>
    typeof text === 'string' ? splitPoint(text, curve, notation) : text;
  const job = {
    scalar: parseScalar(curve, scalar, notation),
    point: point === undefined ? curve.base : parsePoint(curve, split(point), notation),
  };
  if (result === undefined) return { job };
  if (typeof result === 'string' && /^infinity$/i.test(result.trim()))
    return { job, expected: 'infinity' };
  return { job, expected: parseCoordinates(curve, split(result), notation, 'result') };
}

export function resolveCases(curve: Curve, file: VectorFile, notation: Notation = 'hex'): Case[] {
  return file.cases.map((each, i) => {
    const name = each.name ?? `case ${i + 1}`;
    return { name, ...within(`In ${quote(name)}`, () => resolveCase(curve, each, notation)) };
  });
}

function parseOwnFormat(bytes: Uint8Array): ReturnType<typeof parseVectorFile> {
  const json = parseJson(bytes, WHAT, MAX_VECTOR_FILE_BYTES) as VectorFile;
  if (Array.isArray(json?.cases)) refuseTooManyCases(json.cases.length);
  const file = validate(vectorFile, json, WHAT);
  const others = (object: object, { shape }: { shape: object }): string[] =>
    Object.keys(object).filter((key) => !Object.hasOwn(shape, key));
  const unread = others(json, vectorFile).concat(
    json.cases.flatMap((each) => others(each, caseWithBytes)),
  );
  const cases: CaseSet['cases'] = (curve, notation) => resolveCases(curve, file, notation);
  return {
    sets: [{ curve: file.curve, size: file.cases.length, cases }],
    unread: [...new Set(unread)],
  };
}

/** `unread` has the keys that are no part of the format. */
export function parseVectorFile(bytes: Uint8Array): { sets: CaseSet[]; unread: string[] } {
  refuseOversize(bytes.length, WHAT, MAX_VECTOR_FILE_BYTES);
  const text = decodeText(bytes);
  const file = isCavp(text) ? { sets: parseCavp(text), unread: [] } : parseOwnFormat(bytes);
  if (file.sets.every(({ size }) => size === 0)) throw new InputError(`${WHAT} has no cases.`);
  return file;
}
