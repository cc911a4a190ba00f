// Files of test vectors: our own JSON, and NIST's.
import * as z from 'zod/mini';
import { decodeText, InputError, quote, within } from '../../base';
import {
  formatJob,
  parseCoordinates,
  parseInteger,
  resolveJob,
  sameName,
  TASKS,
  type TaskName,
  parsePoint,
  parseScalar,
  splitPoint,
  type Curve,
  type Notation,
  type PointText,
} from '../../math';
import { refuseTooManyCases, type Case, type CaseSet } from './cases';
import { isCavp, parseCavp } from './cavp';
import { inputsSchema, keyAsScalar, pointSchema } from './configuration';
import { parseJson, refuseOversize, validate } from './json';
import { storedInputs } from './typed-inputs';

export type { Case };

export const MAX_VECTOR_FILE_BYTES = 50_000_000;
const WHAT = 'The vector file';

export const vectorCase = z.object({
  name: z.optional(z.string()),
  scalar: z.optional(z.string()),
  point: z.optional(pointSchema),
  inputs: z.optional(inputsSchema),
  result: z.optional(
    z.union(
      [z.strictObject({ valid: z.boolean() }), pointSchema],
      'it must be an object of strings, one string, or a verdict',
    ),
  ),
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
  task: TaskName,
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
  const { scalar: key, inputs = {} } = keyAsScalar({ scalar, inputs: given.inputs });
  const takes = TASKS[task];
  const further = storedInputs(curve, task, inputs, notation);
  const lacking =
    takes.scalar && key === undefined
      ? 'scalar'
      : takes.inputs.find(({ name, secret }) => !secret && !(name in further))?.name;
  if (lacking) throw new InputError(`It has no ${lacking}.`);
  const numbers = {
    scalar: key === undefined ? 0n : parseScalar(curve, key, notation),
    point: point === undefined ? curve.base : parsePoint(curve, split(point), notation),
  };
  const job =
    task === 'multiply' && !given.inputs
      ? numbers
      : resolveJob(curve, { ...formatJob(curve, numbers), inputs: further }, task);
  if (result === undefined) return { job };
  const word =
    typeof result === 'string' &&
    (['infinity', 'refused'] as const).find((each) => sameName(each, result));
  if (word) return { job, expected: word };
  const parts =
    typeof result === 'string' && takes.outputs?.length === 1
      ? { [takes.outputs[0]]: result }
      : result;
  if (!takes.outputs)
    return {
      job,
      expected: parseCoordinates(curve, split(result as PointText), notation, 'result'),
    };
  if (Object.keys(parts).sort().join() !== takes.outputs.join())
    throw new InputError(`The result of ${task} has ${takes.outputs.join(' and ')}.`);
  const read = ([name, value]: [string, string | boolean]): [string, bigint] => [
    name,
    typeof value === 'string'
      ? parseInteger(value, notation, `The result's ${name}`, 'result')
      : BigInt(value),
  ];
  return { job, expected: Object.fromEntries(Object.entries(parts).map(read)) };
}

export function resolveCases(
  curve: Curve,
  file: VectorFile,
  notation: Notation = 'hex',
  task: TaskName = 'multiply',
): Case[] {
  return file.cases.map((each, i) => {
    const name = each.name ?? `case ${i + 1}`;
    return { name, ...within(`In ${quote(name)}`, () => resolveCase(curve, each, notation, task)) };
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
  const cases: CaseSet['cases'] = (curve, notation, task) =>
    resolveCases(curve, file, notation, task);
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
