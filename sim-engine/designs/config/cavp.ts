// The response files of NIST's Cryptographic Algorithm Validation Program: KeyPair, PKV and ECC CDH.
import { InputError, quote, within } from '../../base';
import {
  faultOf,
  hasSec1,
  parseHex,
  parsePoint,
  parseScalar,
  referenceResult,
  type Curve,
  type Point,
} from '../../math';
import { refuseTooManyCases, type Case, type CaseSet } from './cases';

interface CavpEntry {
  line: number;
  /** By name, in lowercase. */
  values: Record<string, string>;
}

interface Test {
  names: string[];
  cases(curve: Curve, values: CavpEntry['values'], name: string): Case[];
}

const pointIn = (values: CavpEntry['values'], name: string): Point => ({
  x: parseHex(values[`${name}x`], 'An x', 'point'),
  y: parseHex(values[`${name}y`], 'A y', 'point'),
});

function publicKey(curve: Curve, name: string, secret: string, expected: Point): Case {
  return { name, job: { scalar: parseScalar(curve, secret), point: curve.base }, expected };
}

const TESTS: Test[] = [
  {
    names: ['d', 'Qx', 'Qy'],
    cases: (curve, values, name) => [publicKey(curve, name, values.d, pointIn(values, 'q'))],
  },
  {
    // A valid public key is reduced and on the curve, and the order times it is infinity.
    names: ['Qx', 'Qy', 'Result'],
    cases(curve, values, name) {
      const job = { scalar: curve.order!, point: pointIn(values, 'q') };
      if (/^P\b/i.test(values.result)) return [{ name, job, expected: 'infinity' }];
      if (!/^F\b/i.test(values.result))
        throw new InputError(`A Result is P or F, not ${quote(values.result)}.`);
      const multiple = faultOf(curve, job.point) ? 'infinity' : referenceResult(curve, job);
      return [{ name, job, expected: multiple === 'infinity' ? 'refused' : multiple }];
    },
  },
  {
    names: ['QCAVSx', 'QCAVSy', 'dIUT', 'QIUTx', 'QIUTy', 'ZIUT'],
    cases(curve, values, name) {
      const own = publicKey(curve, `${name} public key`, values.diut, pointIn(values, 'qiut'));
      // The primitive multiplies by the cofactor too.
      const scalar = (curve.cofactor! * own.job.scalar) % curve.order!;
      const point = parsePoint(curve, { x: values.qcavsx, y: values.qcavsy });
      const expected = { x: parseHex(values.ziut, 'ZIUT', 'result') };
      return [own, { name: `${name} shared secret`, job: { scalar, point }, expected }];
    },
  },
];

const lower = (name: string): string => name.toLowerCase();
const NAMES = new Set(TESTS.flatMap(({ names }) => names.map(lower)));
const COUNTERS = ['n', 'count'];

function testOf({ line, values }: CavpEntry): Test {
  const given = Object.keys(values).sort().join();
  const test = TESTS.find(({ names }) => names.map(lower).sort().join() === given);
  if (test) return test;
  const wanted = TESTS.map(({ names }) => names.join(', ')).join('; or ');
  throw new InputError(`The entry at line ${line} is not whole. One has ${wanted}.`);
}

/** It begins with a comment, a heading or `NAME =`, as no JSON does. */
export const isCavp = (text: string): boolean => /^\s*(#|\[ *[a-z]|\w+ *=)/i.test(text);

/** An entry ends where one of its names comes again, so blank lines do not matter. */
function sectionsOf(text: string): [curve: string | undefined, entries: CavpEntry[]][] {
  let entries: CavpEntry[] = [];
  const sections = new Map<string | undefined, CavpEntry[]>([[undefined, entries]]);
  let [number, count] = [0, 0];
  for (const [typed] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const line = typed.trim();
    number++;
    // KeyPair's second heading names the method by which the keys were drawn.
    if (line === '' || /^(#|\[B\.4\.\d )/.test(line)) continue;
    if (line.startsWith('[') && line.endsWith(']')) {
      // One curve may head several sections. Messages name it as the first spells it.
      const named = line.slice(1, -1).trim();
      const curve =
        [...sections.keys()].find((each) => each && lower(each) === lower(named)) ?? named;
      sections.set(curve, (entries = sections.get(curve) ?? []));
      continue;
    }
    const [, name = '', value] = /^(\w+)\s*=(.*)/s.exec(line) ?? [];
    if (COUNTERS.includes(lower(name))) continue;
    if (!NAMES.has(lower(name)))
      throw new InputError(
        `Line ${number} of the vector file, ${quote(line)}, belongs to none of the CAVP tests that are read: KeyPair, PKV and ECC CDH.`,
      );
    if (entries.length === 0 || lower(name) in entries.at(-1)!.values) {
      refuseTooManyCases(++count);
      entries.push({ line: number, values: {} });
    }
    entries.at(-1)!.values[lower(name)] = value.trim();
  }
  return [...sections].filter(([, { length }]) => length > 0);
}

export function parseCavp(text: string): CaseSet[] {
  return sectionsOf(text).map(([curve, entries]) => {
    const tests = entries.map(testOf);
    return {
      curve,
      size: entries.length,
      cases(on) {
        if (!hasSec1(on)) throw new InputError(`A CAVP file has no cases for ${on.id}.`);
        return entries.flatMap(({ line, values }, i) =>
          within(`In the entry at line ${line}`, () =>
            tests[i].cases(on, values, `${on.id} line ${line}`),
          ),
        );
      },
    };
  });
}
