// Every inversion takes a fixed time, and turns zero into zero. The inverse is left in the variable
// `inv`, unless the caller names another place.
import { at, block, type Fragment, type Place, type Statement } from '../model';
import { splitIntoTaps } from './addition-chain';
import { loadExponent, type MachineFacts } from './exchange';

/** Leaves 1/z in `inv`, and may use `scratch`. */
export type Inverter = (z: Place, inv: Place, scratch: Place) => Statement[];

/** z^(p − 2), with a squaring and a multiplication (by z or by one) for every bit. */
export function fermatInversion(target: MachineFacts, z: string): Fragment {
  const { field } = target.curve;
  const exponent = loadExponent(target, field.modulus - 2n, 'p − 2');
  const start = block({
    name: 'invert-start',
    title: 'Start the inversion',
    text: 'f0 = one; f1 = z; inv = one',
    inputs: { z },
    outputs: { f0: at('F', 0), f1: at('F', 1), inv: 'inv' },
  });
  const step = block({
    name: 'invert-step',
    title: 'Inversion: square and multiply',
    text: 'sq = inv * inv; inv = sq * f',
    inputs: { f: at('F', 0, 'bit') },
    outputs: { inv: 'inv' },
  });
  return {
    variables: [
      ...exponent.variables,
      { name: 'F', size: 2 },
      { name: 'inv', feeds: 'multiplier' },
    ],
    statements: [
      ...exponent.statements,
      start,
      { kind: 'scan', of: 'exponent', digit: 'bit', count: field.bits, body: [step] },
    ],
  };
}

/**
 * Itoh and Tsujii's z^(2^m − 2). With B(u) = z^(2^u − 1), each bit of m − 1 doubles u by
 * B(2u) = B(u)^(2^u) · B(u), and a set bit adds one by B(u + 1) = B(u)² · z.
 */
export function itohTsujiiInversion(
  target: MachineFacts,
  z: Place | string,
  inv = at('inv'),
  pow = at('pow'),
): Statement[] {
  const link = (name: string, title: string, text: string, output: 'inv' | 'pow'): Statement =>
    block({
      name: `invert-${name}`,
      title: `Inversion: ${title}`,
      text,
      inputs: { z, inv, pow },
      outputs: { [output]: { inv, pow }[output] },
    });
  const statements = [link('start', 'start', 'inv = z', 'inv')];
  let u = 1;
  for (const bit of (target.curve.field.bits - 1).toString(2).slice(1)) {
    statements.push(
      link('branch', 'first squaring', 'pow = inv^2', 'pow'),
      { kind: 'repeat', count: u - 1, body: [link('square', 'square', 'pow = pow^2', 'pow')] },
      link('join', 'multiply', 'inv = pow * inv', 'inv'),
    );
    u *= 2;
    if (bit === '1') {
      statements.push(link('extend', 'square and multiply', 'sq = inv^2; inv = sq * z', 'inv'));
      u += 1;
    }
  }
  statements.push(link('finish', 'last squaring', 'inv = inv^2', 'inv'));
  return statements;
}

/**
 * The same inversion along any addition chain for m − 1, as one block: B(u + v) is B(u)^(2^v) · B(v),
 * and the v squarings take as few passes through the machine's taps as they can.
 */
export function chainInversion(
  { taps }: MachineFacts,
  chain: number[],
  z: Place,
  inv: Place,
): Statement {
  const power = (u: number): string => (u === 1 ? 'z' : `B${u}`);
  const lines = chain.slice(1).flatMap((sum, i) => {
    const [u, v] = [chain[i], sum - chain[i]];
    let [value, squared] = [power(u), 0];
    const passes = splitIntoTaps(v, taps).map((tap) => {
      const base = value;
      value = `B${u}_${(squared += tap)}`;
      return `${value} = ${base}^2^${tap}`;
    });
    return [...passes, `${power(sum)} = ${value} * ${power(v)}`];
  });
  return block({
    name: 'invert',
    title: 'Inversion',
    text: [...lines, `inv = ${power(chain.at(-1)!)}^2`].join(';'),
    inputs: { z },
    outputs: { inv },
  });
}

/** Each row is: result = base, squared so many times, times factor. e<n> is z^(2^n − 1). */
const BERNSTEIN_CHAIN: [result: string, base: string, squarings: number, factor: string][] = [
  ['z9', 'z2', 2, 'z'],
  ['z11', 'z9', 0, 'z2'],
  ['e5', 'z11', 1, 'z9'],
  ['e10', 'e5', 5, 'e5'],
  ['e20', 'e10', 10, 'e10'],
  ['e40', 'e20', 20, 'e20'],
  ['e50', 'e40', 10, 'e10'],
  ['e100', 'e50', 50, 'e50'],
  ['e200', 'e100', 100, 'e100'],
  ['e250', 'e200', 50, 'e50'],
  ['inv', 'e250', 5, 'z11'],
];

/** z^(p − 2) for p = 2^255 − 19, along Bernstein's chain: 254 squarings and 11 multiplications. */
export function inversion25519(z: string): Fragment {
  const square = (from: string, to: string): Statement =>
    block({
      name: from === to ? 'invert-square' : 'invert-branch',
      title: 'Inversion: square',
      text: 'pow = v^2',
      inputs: { v: from },
      outputs: { pow: to },
    });
  const rows = BERNSTEIN_CHAIN.flatMap(([result, base, squarings, factor]): Statement[] => [
    ...(squarings > 0 ? [square(base, 'pow')] : []),
    { kind: 'repeat', count: squarings - 1, body: [square('pow', 'pow')] },
    block({
      name: 'invert-join',
      title: `Inversion: multiply to ${result}`,
      text: 'next = v * factor',
      inputs: { v: squarings > 0 ? 'pow' : base, factor: factor === 'z' ? z : factor },
      outputs: { next: result },
    }),
  ]);
  const names = ['z2', 'pow', ...BERNSTEIN_CHAIN.map(([result]) => result)];
  return {
    variables: names.map((name) => ({ name, feeds: 'multiplier' })),
    statements: [square(z, 'z2'), ...rows],
  };
}
