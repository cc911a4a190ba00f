// What an attack's result shows, in words. Each sentence follows from the bits, beside what chance gives.
import { formatCount } from '../../base';
import type { Processor } from '../../designs';
import { countRight, scoreOf } from './attacks';
import type { BitFinding } from './correlation';
import { blindBits } from '../../algorithms';
import { hasFreshValues, isBlinded, isRandomised, loopOf, secretOf } from './victim';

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

export const isBeyondChance = (right: number, bits: number): boolean =>
  chanceOf(right, bits) < UNLIKELY;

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

const firstWrong = (bits: number[], key: number[]): string =>
  `The first wrong one is number ${1 + key.findIndex((bit, i) => bit !== bits[i])}.`;

/** Most of a NAF's marks are 0, so a coin is no measure for them. */
function judgeMarks(processor: Processor, marks: number[], truth: number[], tried: number): string {
  const right = countRight(marks, truth);
  const score = `${right} of ${tried} ${tried === 1 ? 'pass' : 'passes'} ${right === 1 || tried === 1 ? 'is' : 'are'} right`;
  if (right < tried) return `${score}. ${firstWrong(marks, truth)}`;
  if (right < truth.length) return `${score} so far; ${truth.length - right} to go.`;
  const [secret, additions] = [secretOf(processor), truth.filter(Boolean).length];
  const found = `${score}: you know where each of the ${secret}’s digits is not zero.`;
  const { algorithm, window } = processor.configuration.parameters;
  if (algorithm !== 'wnaf' || additions === 0) return found;
  const [each, values] = [Number(window) - 1, 2 ** (Number(window) - 1)];
  const left = Math.min(truth.length, each * additions);
  const use =
    secret === 'nonce'
      ? ' A few bits each of many nonces are enough to work out the private key.'
      : '';
  return `${found} Each is one of ${values} values, which this attack does not read, so at most ${left} of ${truth.length} bits are left to find.${use}`;
}

const WHOLE = {
  key: 'that is the whole key.',
  blinded: 'that is all of k/r, for the r of this run. The same trace has the passes of r.',
  nonce:
    'that is the whole nonce k. With its signature, it gives the private key: (s · k − e) / r.',
};

/** `reader` is `machine` for a reading made from the trace alone. A person may know the key. */
export function judgeReading(
  processor: Processor,
  { reader, addresses }: { reader: 'person' | 'machine'; addresses: boolean },
  bits: number[],
  key: number[],
): string {
  const right = countRight(bits, key);
  const tried = reader === 'machine' ? key.length : bits.length;
  const [loop, secret] = [loopOf(processor), secretOf(processor)];
  const retry =
    reader === 'machine' && right < tried ? ' Average more runs, or turn the noise down.' : '';
  if (loop === 'naf') return judgeMarks(processor, bits, key, tried) + retry;
  const score = rightOf(right, tried);
  const whole = right === key.length;
  const ladder = loop === 'ladder';
  const result = whole
    ? `${score}: ${WHOLE[isBlinded(processor) ? 'blinded' : secret]}`
    : right === tried
      ? `${score} so far; ${key.length - right} to go.`
      : `${score}.${ladder ? '' : ` ${firstWrong(bits, key)}`}`;
  const odds = `${result} ${coin(right, tried)}`;
  if (reader === 'person') return odds;
  if (!ladder) return odds + retry;
  if (isBeyondChance(right, tried))
    return addresses
      ? `${odds} Each bit picks the slots that a pass uses, and those leak here.`
      : `${odds} A ladder’s passes make the same operations, but on values that depend on the ${secret}.`;
  if (whole) return `${odds} With so short a ${secret}, that may be luck: try another seed.`;
  if (isBlinded(processor))
    return `${odds} Blinding gives each run other bits, so averaging does not help. Those of one run still pick its slots.`;
  if (secret === 'nonce' && !isRandomised(processor))
    return `${odds} Every pass of a ladder makes the same operations. Its slots and values still depend on the nonce, so a finer attack on this one trace may succeed.`;
  if (addresses) return `${odds} Each bit picks the slots of its pass: average more runs.`;
  const next = isRandomised(processor)
    ? `Its slots still depend on the ${secret}: let addresses leak, and average many runs.`
    : 'Its values still depend on the key: correlate many traces.';
  return `${odds} Every pass of a ladder makes the same operations. ${next}`;
}

/** The attacker's copy has one λ. Where there are few, some of the victim's runs have that one too. */
function whyStillLeaks(processor: Processor, traces: number): string {
  const { field } = processor.curve;
  const factors = 2 ** blindBits(processor.curve) - 1;
  if (isBlinded(processor))
    return factors < traces
      ? `On so small a curve r has only ${factors} values, so one run in ${factors} scans the key itself.`
      : 'With a fresh r in each run that should be luck: try another seed.';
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
  const randomised = hasFreshValues(processor);
  const despite = randomised
    ? whyStillLeaks(processor, traces)
    : `Constant time does not hide a ${loopOf(processor)}’s values.`;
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
  if (right === tried || isBeyondChance(right, tried))
    return 'No guess stands out, so an attacker could not tell this from luck. More traces, or another seed, would show which it is.';
  const fresh = [isRandomised(processor) && 'λ', isBlinded(processor) && 'r']
    .filter(Boolean)
    .join(' and ');
  return randomised
    ? `With ${formatCount(traces)} traces this attack finds nothing: a fresh ${fresh} in each run changes the values that it predicts. That does not make the ${loopOf(processor)} safe.`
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
