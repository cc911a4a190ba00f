// What an attack's result shows, in words. Each sentence follows from the bits, beside what chance gives.
import { formatCount } from '../../base';
import type { Processor } from '../../designs';
import { countRight, scoreOf } from './attacks';
import type { BitFinding } from './correlation';
import { isLadder, isRandomised } from './device';

/** A result that chance gives less often than this is put down to the attack. */
const UNLIKELY = 0.01;

/** The probability that tossing a coin for each of `bits` gets at least `right` of them. */
export function chanceOf(right: number, bits: number): number {
  let sum = 0;
  for (let [count, term] = [bits, 0.5 ** bits]; count >= right; count--) {
    sum += term;
    term *= count / (bits - count + 1);
  }
  return Math.min(1, sum);
}

function coin(right: number, bits: number): string {
  const chance = chanceOf(right, bits);
  if (chance > 0.5) return 'That is no better than tossing a coin.';
  const often =
    chance < 1e-6
      ? 'less than once in a million tries'
      : `once in ${formatCount(Math.round(1 / chance))} tries`;
  return `Tossing a coin does as well ${often}.`;
}

const are = (count: number): string => `${count} ${count === 1 ? 'is' : 'are'}`;
const outOf = (count: number, bits: number): string =>
  `${count} of ${bits} ${bits === 1 ? 'bit' : 'bits'}`;
const rightOf = (right: number, bits: number): string =>
  `${outOf(right, bits)} ${right === 1 || bits === 1 ? 'is' : 'are'} right`;

/** `reader` is `machine` for a reading made from the trace alone. A person may know the key. */
export function judgeReading(
  processor: Processor,
  { reader, addresses }: { reader: 'person' | 'machine'; addresses: boolean },
  bits: number[],
  key: number[],
): string {
  const right = countRight(bits, key);
  const tried = reader === 'machine' ? key.length : bits.length;
  const score = rightOf(right, tried);
  const whole = right === key.length;
  const ladder = isLadder(processor);
  const wrong = ` The first wrong one is number ${1 + key.findIndex((bit, i) => bit !== bits[i])}.`;
  const result = whole
    ? `${score}: that is the whole key.`
    : right === tried
      ? `${score} so far; ${key.length - right} to go.`
      : `${score}.${ladder ? '' : wrong}`;
  const odds = `${result} ${coin(right, tried)}`;
  if (reader === 'person') return odds;
  if (!ladder) return whole ? odds : `${odds} Average more runs, or turn the noise down.`;
  if (chanceOf(right, tried) < UNLIKELY)
    return addresses
      ? `${odds} Each bit picks the slots that a pass uses, and those leak here.`
      : `${odds} A ladder’s passes make the same operations, but on values that depend on the key.`;
  if (whole) return `${odds} With so short a key, that may be luck: try another seed.`;
  if (addresses) return `${odds} Each bit picks the slots of its pass: average more runs.`;
  const next = isRandomised(processor)
    ? 'Its slots still depend on the key: let addresses leak, and average many runs.'
    : 'Its values still depend on the key: correlate many traces.';
  return `${odds} Every pass of a ladder makes the same operations. ${next}`;
}

/** The attacker's copy has one λ. Where there are few, some of the victim's runs have that one too. */
function whyStillLeaks({ curve: { field } }: Processor, traces: number): string {
  const lambdas = (field.kind === 'prime' ? field.modulus : 1n << BigInt(field.bits)) - 1n;
  return lambdas < traces
    ? `In so small a field λ has only ${lambdas} values, so one run in ${lambdas} is just as predicted.`
    : 'A fresh λ does not hide everything: a zero stays zero.';
}

function conclusion(
  processor: Processor,
  findings: BitFinding[],
  key: number[],
  traces: number,
): string {
  const { tried, clear, right, found } = scoreOf(findings, key);
  const randomised = isRandomised(processor);
  const despite = randomised
    ? whyStillLeaks(processor, traces)
    : 'Constant time does not hide a ladder’s values.';
  if (found === tried) {
    const rest = key.length - findings.length;
    const extent = rest > 0 ? `every bit that it tried, with ${rest} to go` : 'the whole key';
    return `The attack has found ${extent}. ${despite}`;
  }
  if (found < clear) {
    const misled = findings.some(
      ({ verdict, guess }, i) =>
        verdict === 'clear' && guess !== key[i] && countRight(guessesOf(findings, i), key) < i,
    );
    const cause = misled ? ': after one wrong guess, the predictions are for another key' : '';
    return `Of those that stand out, ${are(clear - found)} wrong${cause}. Take more traces.`;
  }
  if (found > 0) {
    const extent =
      right === tried
        ? 'Every guess is right, though an attacker could not yet be sure of them all.'
        : 'The attack has found part of the key.';
    return `${extent} ${despite}`;
  }
  if (right === tried || chanceOf(right, tried) < UNLIKELY)
    return 'No guess stands out, so an attacker could not tell this from luck. More traces, or another seed, would show which it is.';
  return randomised
    ? `With ${formatCount(traces)} traces this attack finds nothing: a fresh λ in each run changes the values that it predicts. That does not make the ladder safe.`
    : `With ${formatCount(traces)} traces this attack finds nothing yet. Take more, or turn the noise down.`;
}

const guessesOf = (findings: BitFinding[], count: number): number[] =>
  findings.slice(0, count).map(({ guess }) => guess);

export function judgeCorrelation(
  processor: Processor,
  findings: BitFinding[],
  key: number[],
  traces: number,
): string {
  const { tried, clear, right } = scoreOf(findings, key);
  const fixed = findings.length - tried;
  const these = fixed === 1 ? 'one bit' : `${fixed} bits`;
  if (tried === 0)
    return `Nothing was attacked: the core sets the top ${fixed === 1 ? 'bit' : these} itself, whatever the key. Raise Key bits.`;
  const standing = `${outOf(clear, tried)} ${clear === 1 || tried === 1 ? 'stands' : 'stand'} out`;
  const aside = fixed > 0 ? ` (the core sets ${these} more itself)` : '';
  const score = `${standing}, and ${are(right)} right${aside}.`;
  return `${score} ${coin(right, tried)} ${conclusion(processor, findings, key, traces)}`;
}
