// Seeded damage to good input. Random text alone would never get past a parser's first check.
import fc from 'fast-check';
import { pack, unpack } from '../../sim-engine/studies/links/query';
import * as z from 'zod/mini';

const AWKWARD = [
  ...['', ' ', '\n', '\r\n', '\t', '\0', '\ufeff', '\u00a0', '\ud800', '😀', '²', '−', 'é'],
  ...['0', '1', '-1', '2', '7', '16', '255', '256', '0.5', '1e9', '4294967296', '9'.repeat(400)],
  ...['0x', '0x1f', 'NaN', 'Infinity', 'all', '1..3', '0..1e9', 'own', 'infinity', 'none'],
  ...['__proto__', 'constructor', 'toString', 'length'],
  ...'=+-*/^#;:,.()[]{}%&?\'"\\<>$_',
];

const index = fc.noBias(fc.nat(2 ** 30));
const among = <T>(items: T[], n: number): T => items[n % items.length];
const awkward = index.map((n) => among(AWKWARD, n));
const word = fc.oneof({ arbitrary: awkward, weight: 5 }, fc.string({ unit: 'binary' }));

type Edit<T> = (good: T) => T;

const textEdit: fc.Arbitrary<Edit<string>> = fc
  .tuple(index, index, index, word)
  .map(([how, i, j, odd]) => (text) => {
    const parts = text.match(how % 4 ? /\w+|\W/g : /[^\n&]*[\n&]?/g) ?? [''];
    const [at, other] = [i % parts.length, among(parts, j)];
    const alike = parts.filter((part) => /\w/.test(part) === /\w/.test(parts[at]));
    const replacements = [
      '',
      odd,
      parts[at] + odd,
      parts[at] + other,
      among(alike, j),
      among(alike, j),
      parts[at].repeat(j % 3 ? 2 : 3000),
    ];
    return parts.with(at, among(replacements, how >> 2)).join('');
  });

type Path = (string | number)[];
const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Long lists are sampled, so that a schedule's rows do not draw all the damage. */
function pathsIn(value: unknown, salt: number, path: Path = []): [Path, unknown][] {
  if (!isBranch(value)) return [[path, value]];
  const entries = Object.entries(value);
  const kept = Array.isArray(value) && value.length > 4 ? [among(entries, salt)] : entries;
  return [[path, value], ...kept.flatMap(([key, each]) => pathsIn(each, salt, [...path, key]))];
}

function replaced(value: unknown, [key, ...rest]: Path, by: unknown[]): unknown {
  if (!isBranch(value) || key === undefined) return by[0] ?? null;
  const entries = Object.entries(value).flatMap(([name, each]) =>
    name !== key
      ? [[name, each]]
      : (rest.length > 0 ? [replaced(each, rest, by)] : by).map((next) => [name, next]),
  );
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

const jsonEdit: fc.Arbitrary<Edit<unknown>> = fc
  .tuple(index, index, index, word, textEdit, fc.jsonValue({ maxDepth: 1 }))
  .map(([how, i, j, odd, edit, anything]) => (json) => {
    const paths = pathsIn(json, j);
    const [path, old] = among(paths, i);
    const alike = paths.map(([, each]) => each).filter((each) => typeof each === typeof old);
    const near =
      typeof old === 'number'
        ? among([old + 1, old - 1, 2 * old, 0, -1, 0.5, 999_999, 2 ** 32, 1e300], j)
        : typeof old === 'string'
          ? edit(old)
          : Array.isArray(old)
            ? among([old.toReversed(), []], j)
            : { ...(old as object), [odd]: among(paths, j)[1] };
    const choices = [[], [old, old], [odd], [anything], [among(alike, j)], [near], [near], [near]];
    return replaced(json, path, among(choices, how));
  });

const linkEdit: fc.Arbitrary<Edit<string>> = fc
  .tuple(index, textEdit, jsonEdit)
  .map(([i, editText, editJson]) => (link) => {
    const query = new URLSearchParams(link);
    const [name, value = ''] = among([...query, []], i);
    if (name === undefined) return editText(link);
    try {
      query.set(name, pack(editJson(unpack(z.unknown(), value, name)) as object));
    } catch {
      query.set(name, editText(value));
    }
    return query.toString();
  });

function damaged<T>(samples: T[], edit: fc.Arbitrary<Edit<T>>): fc.Arbitrary<T> {
  return fc
    .tuple(index, edit, fc.option(edit, { freq: 2 }))
    .map(([i, first, second]) => (second ?? ((same) => same))(first(among(samples, i))));
}

export const damagedText = (samples: string[]) => damaged(samples, textEdit);

/** Fields that hold deflated JSON are damaged inside. */
export const damagedLink = (samples: string[]) => damaged(samples, linkEdit);

/** Mostly still JSON. */
export const damagedJson = (samples: unknown[]) =>
  fc.oneof(
    { arbitrary: damaged(samples, jsonEdit).map((json) => JSON.stringify(json)), weight: 9 },
    damagedText(samples.map((json) => JSON.stringify(json))),
  );
