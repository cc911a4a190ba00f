// The response files of NIST's Cryptographic Algorithm Validation Program: KeyPair, PKV, ECC CDH, SigGen and SigVer.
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
  type TaskName,
  resolveJob,
} from '../../math';
import { refuseTooManyCases, type Case, type CaseSet } from './cases';
import { storedInputs } from './typed-inputs';

interface CavpEntry {
  line: number;
  /** By name, in lowercase. */
  values: Record<string, string>;
  /** As its heading names it, after the curve. */
  hash?: string;
}

type CasesOf = (curve: Curve, entry: CavpEntry, name: string) => Case[];

interface Test {
  title: string;
  names: string[];
  /** By the tasks that it can check. */
  cases: Partial<Record<TaskName, CasesOf>>;
}

const pointIn = ({ values }: CavpEntry, name: string): Point => ({
  x: parseHex(values[`${name}x`], 'An x', 'point'),
  y: parseHex(values[`${name}y`], 'A y', 'point'),
});

function passes({ values: { result = 'P' } }: CavpEntry): boolean {
  if (/^[PF]\b/i.test(result)) return /^P/i.test(result);
  throw new InputError(`A Result is P or F, not ${quote(result)}.`);
}

function publicKey(curve: Curve, name: string, secret: string, expected: Point): Case {
  return { name, job: { scalar: parseScalar(curve, secret), point: curve.base }, expected };
}

/** The primitive multiplies by the cofactor too. */
function sharedSecret(curve: Curve, { values }: CavpEntry, name: string, task?: TaskName): Case {
  const scalar = (curve.cofactor! * parseScalar(curve, values.diut)) % curve.order!;
  const point = parsePoint(curve, { x: values.qcavsx, y: values.qcavsy });
  return {
    name: `${name} shared secret`,
    job: { scalar, point, ...(task && { task }) },
    expected: { x: parseHex(values.ziut, 'ZIUT', 'result') },
  };
}

/** The files of FIPS 186-2 name no hash, since there was only one. */
const digestIn = (curve: Curve, { values, hash = 'SHA-1' }: CavpEntry): Record<string, string> =>
  storedInputs(curve, 'ecdsa-verify', { message: values.msg, hash });

const verification: CasesOf = (curve, entry, name) => {
  const { r, s } = entry.values;
  const job = {
    ...resolveJob(curve, { inputs: { ...digestIn(curve, entry), r, s } }, 'ecdsa-verify'),
    point: pointIn(entry, 'q'),
  };
  const isValid = passes(entry);
  const expected = !isValid && faultOf(curve, job.point) ? 'refused' : { valid: BigInt(isValid) };
  return [{ name, job, expected }];
};

const signing: CasesOf = (curve, entry, name) => {
  const { d: scalar, k: nonce, r, s } = entry.values;
  const inputs = { ...digestIn(curve, entry), nonce };
  const expected = { r: parseHex(r, 'R', 'result'), s: parseHex(s, 'S', 'result') };
  return [{ name, job: resolveJob(curve, { scalar, inputs }, 'ecdsa-sign'), expected }];
};

const SIGNED = ['Msg', 'Qx', 'Qy', 'R', 'S'];

const TESTS: Test[] = [
  {
    title: 'KeyPair',
    names: ['d', 'Qx', 'Qy'],
    cases: {
      multiply: (curve, entry, name) => [
        publicKey(curve, name, entry.values.d, pointIn(entry, 'q')),
      ],
    },
  },
  {
    title: 'PKV',
    names: ['Qx', 'Qy', 'Result'],
    cases: {
      // A valid public key is reduced and on the curve, and the order times it is infinity.
      multiply(curve, entry, name) {
        const job = { scalar: curve.order!, point: pointIn(entry, 'q') };
        if (passes(entry)) return [{ name, job, expected: 'infinity' }];
        const multiple = faultOf(curve, job.point) ? 'infinity' : referenceResult(curve, job);
        return [{ name, job, expected: multiple === 'infinity' ? 'refused' : multiple }];
      },
    },
  },
  {
    title: 'ECC CDH',
    names: ['QCAVSx', 'QCAVSy', 'dIUT', 'QIUTx', 'QIUTy', 'ZIUT'],
    cases: {
      multiply: (curve, entry, name) => [
        publicKey(curve, `${name} public key`, entry.values.diut, pointIn(entry, 'qiut')),
        sharedSecret(curve, entry, name),
      ],
      ecdh: (curve, entry, name) => [sharedSecret(curve, entry, name, 'ecdh')],
    },
  },
  {
    title: 'SigGen',
    names: [...SIGNED, 'd', 'k'],
    cases: { 'ecdsa-sign': signing, 'ecdsa-verify': verification },
  },
  ...[SIGNED, [...SIGNED, 'd']].map((names) => ({
    title: 'SigGen without its nonces',
    names,
    cases: { 'ecdsa-verify': verification },
  })),
  { title: 'SigVer', names: [...SIGNED, 'Result'], cases: { 'ecdsa-verify': verification } },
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
  let hash: string | undefined;
  for (const [typed] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const line = typed.trim();
    number++;
    // KeyPair's second heading names the method by which the keys were drawn.
    if (line === '' || /^(#|\[B\.4\.\d )/.test(line)) continue;
    if (line.startsWith('[') && line.endsWith(']')) {
      // One curve may head several sections. Messages name it as the first spells it.
      const [named, second] = line
        .slice(1, -1)
        .split(',')
        .map((each) => each.trim());
      hash = second;
      const curve =
        [...sections.keys()].find((each) => each && lower(each) === lower(named)) ?? named;
      sections.set(curve, (entries = sections.get(curve) ?? []));
      continue;
    }
    const [, name = '', value] = /^(\w+)\s*=(.*)/s.exec(line) ?? [];
    if (COUNTERS.includes(lower(name))) continue;
    if (!NAMES.has(lower(name)))
      throw new InputError(
        `Line ${number} of the vector file, ${quote(line)}, belongs to none of the CAVP tests that are read: KeyPair, PKV, ECC CDH, SigGen and SigVer.`,
      );
    if (entries.length === 0 || lower(name) in entries.at(-1)!.values) {
      refuseTooManyCases(++count);
      entries.push({ line: number, values: {}, hash });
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
      cases(on, _, task = 'multiply') {
        if (!hasSec1(on)) throw new InputError(`A CAVP file has no cases for ${on.id}.`);
        return entries.flatMap((entry, i) => {
          const [{ title, cases }, { line }] = [tests[i], entry];
          const casesOf = cases[task];
          if (!casesOf)
            throw new InputError(
              `CAVP's ${title} is for the task ${Object.keys(cases).join(' or ')}, not ${task}.`,
              'task',
            );
          return within(`In the entry at line ${line}`, () =>
            casesOf(on, entry, `${on.id} line ${line}`),
          );
        });
      },
    };
  });
}
