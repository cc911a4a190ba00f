import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { decodeText, InputError, quote } from '../../base';

z.config(en());

export function refuseOversize(size: number, what: string, limit: number): void {
  if (size > limit) throw new InputError(`${what} is larger than ${limit / 1_000_000} MB.`);
}

export function parseJson(bytes: Uint8Array, what: string, limit: number): unknown {
  refuseOversize(bytes.length, what, limit);
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    throw new InputError(`${what} is not valid JSON: ${cause}`);
  }
}

export function validate<T>(schema: z.ZodMiniType<T>, json: unknown, what: string): T {
  // Zod would otherwise gather every fault, and overflows the stack at about 120,000 of them.
  const parsed = schema.safeParse(json, { abortEarly: true } as object);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const place = issue.path.length ? ` at ${issue.path.join('.').slice(0, 100)}` : '';
  const cause =
    issue.code === 'unrecognized_keys'
      ? `Unrecognized key: ${quote(issue.keys[0])}`
      : issue.message;
  throw new InputError(`${what} is wrong${place}: ${cause}.`);
}

/** The two keys that every stored file begins with. */
export const HEADER = { format: z.string(), version: z.int() };

export interface Format {
  /** The value of its key `format`. */
  name: string;
  /** The latest. Its schema takes the earlier ones too. */
  version: number;
  /** "The lesson" */
  what: string;
  /** "a lesson" */
  kind: string;
}

/** The header is judged first, so that a later version is not blamed for its new keys. */
export function validateFile<T>(format: Format, schema: z.ZodMiniType<T>, json: unknown): T {
  const { name, version, what, kind } = format;
  const header = z.object(HEADER).safeParse(json).data;
  if (header?.format !== name) {
    throw new InputError(
      `This is not ${kind}: it must have "format": "${name}" and a whole number as its "version".`,
    );
  }
  if (header.version < 1 || header.version > version) {
    throw new InputError(
      `${what} is of version ${header.version}; this Ladderscope reads ${version > 1 ? 'up to ' : ''}version ${version}.`,
    );
  }
  return validate(schema, json, what);
}
