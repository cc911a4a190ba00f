// What every kind of link shares: a limit, a version, and fields that hold deflated JSON.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type * as z from 'zod/mini';
import { InputError, quote } from '../../base';
import { MAX_CONFIGURATION_BYTES, parseJson, validate } from '../../designs';

export const MAX_LINK_CHARACTERS = 64_000;

/** What mail programs and other sites add to a link that passes through them. */
const TRACKER = /^(utm|mc|mkt|mtm|pk)_|^_|clid$|^ref$/;

/** Throws if a field has two values, or is not among `known`, where `set.` stands for all that begin so. */
function checkFields(query: URLSearchParams, known?: string[]): void {
  const seen = new Map<string, string>();
  for (const [name, value] of query) {
    if (TRACKER.test(name)) continue;
    if (
      known &&
      !known.some((each) => (each.endsWith('.') ? name.startsWith(each) : name === each))
    )
      throw new InputError(`The link has a field ${quote(name)}, which means nothing here.`);
    if ((seen.get(name) ?? value) !== value)
      throw new InputError(`The link gives ${quote(name)} twice, with different values.`);
    seen.set(name, value);
  }
}

/** A link without a version is taken to be of this one. */
export function readQuery(
  text: string,
  version: number,
  known?: string[],
  most = MAX_LINK_CHARACTERS,
): URLSearchParams {
  if (text.length > most) throw new InputError(`The link is longer than ${most} characters.`);
  const query = new URLSearchParams(text);
  const given = query.get('v') ?? String(version);
  if (given !== String(version))
    throw new InputError(
      `The link is of version ${quote(given)}; this Ladderscope reads version ${version}.`,
    );
  checkFields(query, known);
  return query;
}

/** The fields whose names begin with `prefix`, by the rest of their names. */
export function fieldsUnder(query: URLSearchParams, prefix: string): Record<string, string> {
  return Object.fromEntries(
    [...query].flatMap(([name, value]) =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
    ),
  );
}

export function pack(value: object | string): string {
  const bytes = deflateSync(strToU8(JSON.stringify(value)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpack<T>(schema: z.ZodMiniType<T>, text: string, what: string): T {
  try {
    const packed = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
    // A short link can inflate to a thousand times its length; what does not fit here is dropped.
    const out = new Uint8Array(MAX_CONFIGURATION_BYTES + 1);
    const json = parseJson(inflateSync(packed, { out }), what, MAX_CONFIGURATION_BYTES);
    return validate(schema, json, what);
  } catch {
    throw new InputError(`${what} is damaged. Was the link cut short when it was copied?`);
  }
}
