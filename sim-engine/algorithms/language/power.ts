// A fixed power along an addition chain, as text. It takes the same time for every base.
import { binaryChain, splitIntoTaps } from '../addition-chain';

/** One of the powers that are kept is another, squared so many times, times a third. They go by exponent. */
interface Link {
  base: bigint;
  squarings: number;
  factor?: bigint;
}

const WIDEST_WINDOW = 4;
/** A leading run of ones this long is built by doubling its length. */
const LONG_RUN = 6;

const exponentOf = ({ base, squarings, factor = 0n }: Link): bigint =>
  (base << BigInt(squarings)) + factor;
const ones = (count: number): bigint => (1n << BigInt(count)) - 1n;

/** The exponent is cut into runs of ones and odd windows, each of which is made once. */
function linksFor(exponent: bigint, width: number): Link[] {
  const bits = exponent.toString(2);
  const run = /^1*/.exec(bits)![0].length;
  const lengths = run >= LONG_RUN ? binaryChain(run) : [1];
  const links = lengths.slice(1).map((length, i): Link => {
    const added = length - lengths[i];
    return { base: ones(lengths[i]), squarings: added, factor: ones(added) };
  });
  const need = (power: bigint): void => {
    if (power === 1n || links.some((link) => exponentOf(link) === power)) return;
    if (power === 2n) return void links.push({ base: 1n, squarings: 1 });
    for (const each of [2n, power - 2n]) need(each);
    links.push({ base: power - 2n, squarings: 0, factor: 2n });
  };
  const pieceAt = (from: number): string =>
    [
      bits.slice(from, from + width).replace(/0+$/, ''),
      ...lengths.map((length) => '1'.repeat(length)),
    ]
      .filter((piece) => bits.startsWith(piece, from))
      .reduce((a, b) => (b.length > a.length ? b : a));
  const main: Link[] = [];
  let done = pieceAt(0).length;
  const prefix = (): bigint => BigInt(`0b${bits.slice(0, done)}`);
  need(prefix());
  for (let from; (from = bits.indexOf('1', done)) >= 0;) {
    const piece = pieceAt(from);
    const factor = BigInt(`0b${piece}`);
    need(factor);
    main.push({ base: prefix(), squarings: from + piece.length - done, factor });
    done = from + piece.length;
  }
  const rest = bits.length - done;
  return [...links, ...main, ...(rest > 0 ? [{ base: prefix(), squarings: rest }] : [])];
}

export const productsIn = (links: Link[]): number =>
  links.reduce((sum, { squarings, factor }) => sum + squarings + Number(!!factor), 0);

export function powerChain(exponent: bigint): Link[] {
  const chains = Array.from({ length: WIDEST_WINDOW }, (_, i) => linksFor(exponent, i + 1));
  return chains.reduce((a, b) => (productsIn(b) < productsIn(a) ? b : a));
}

/** Sets `result` to `base` to the power. A variable is used again once its power has had its last reader. */
export function powerText(exponent: bigint): string {
  const links = powerChain(exponent);
  const holders: (bigint | undefined)[] = [];
  const nameOf = (power: bigint): string =>
    power === 1n ? 'base' : `power${holders.indexOf(power) + 1}`;
  const lines = links.flatMap((link, i) => {
    const { squarings, factor } = link;
    const [from, by] = [nameOf(link.base), factor && nameOf(factor)];
    const later = links.slice(i + 1).flatMap(({ base, factor }) => [base, factor]);
    const free = [...holders, undefined].findIndex(
      (power) => power === undefined || !later.includes(power),
    );
    holders[free] = exponentOf(link);
    const to = i === links.length - 1 ? 'result' : `power${free + 1}`;
    const squared = squarings > 0 ? 'power0' : from;
    return [
      ...(squarings > 0 ? [`power0 = power-square(${from})`] : []),
      ...(squarings > 1 ? [`repeat ${squarings - 1}; power0 = power-square(power0); end`] : []),
      by ? `${to} = power-join(${squared}, ${by})` : `${to} = ${squared}`,
    ];
  });
  return [
    `variable ${['power0', ...holders.map((_, i) => `power${i + 1}`)].join()} for multiplier`,
    'formula power-square(v) -> vv "Power: square"; vv = v^2; end',
    'formula power-join(v, f) -> vf "Power: multiply"; vf = v * f; end',
    ...(links.length > 0 ? lines : ['result = base']),
  ].join('\n');
}

/**
 * Itoh and Tsujii's inversion along an addition chain for m − 1, as one formula from z to inv: B(u + v) is
 * B(u)^(2^v) · B(v), and the v squarings take as few passes through the machine's taps as they can.
 */
export function chainInversion(chain: number[], taps: number[]): string {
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
  return [...lines, `inv = ${power(chain.at(-1)!)}^2`].join(';');
}
