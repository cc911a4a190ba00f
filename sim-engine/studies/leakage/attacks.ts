// The two attacks from end to end, and how their findings compare with the real key.
import { InputError, quote, seededRandom } from '../../base';
import { hexDigits } from '../../math';
import type { Processor } from '../../designs';
import type { Core } from '../../simulate';
import { chooseProbes, correlate, measure, type BitFinding } from './correlation';
import { Device } from './device';
import { MOST_CYCLES, PowerTrace, wholeSignal, type Noise, type PowerSignal } from './power-trace';
import { profile, readKey, type AttackProfile, type ReadPass } from './reading';
import type { PowerModel } from './settings';
import { hasFreshValues, secretOf, whyNot, type Attack } from './victim';

export interface KeyReading {
  /** What was read: the trace is `new PowerTrace(signal, noise)`. */
  signal: PowerSignal;
  noise: Noise;
  profile: AttackProfile;
  passes: ReadPass[];
}

function benchFor(
  attack: Attack,
  core: Core,
  processor: Processor,
): { victim: Device; own: Device } {
  const reason = whyNot(attack, processor);
  if (reason) throw new InputError(reason);
  return { victim: new Device(core, processor), own: new Device(core, processor, 'attacker') };
}

/**
 * The mean over the processor's own job, and others with its secret on new points and with a new λ and r.
 * A signature takes no point, so it is the same one each time, as RFC 6979's nonce allows.
 */
function meanSignal(victim: Device, model: PowerModel, runs: number): PowerSignal {
  const { job } = victim.processor;
  const first = victim.run(job);
  if (runs === 1) return wholeSignal(first, model);
  const most = Math.max(1, Math.floor(MOST_CYCLES / first.cycles));
  if (runs > most)
    throw new InputError(
      `A run this long can be averaged over at most ${most}, not ${runs}.`,
      'average',
    );
  const random = seededRandom(model.seed);
  const sum = Float32Array.from(wholeSignal(first, model));
  for (let i = 1; i < runs; i++) {
    const run = victim.run({ ...job, point: victim.randomPoint(random) }, random);
    wholeSignal(run, model).forEach((bits, cycle) => (sum[cycle] += bits));
  }
  return sum.map((bits) => bits / runs);
}

/** Reads the processor's own secret off its trace, or off the mean of `runs` traces. */
export function readAttack(
  core: Core,
  processor: Processor,
  model: PowerModel,
  runs = 1,
): KeyReading {
  const { victim, own } = benchFor('read', core, processor);
  const signal = meanSignal(victim, model, runs);
  const noise = { seed: model.seed, noise: model.noise / Math.sqrt(runs) };
  const known = profile(own, model, runs);
  const distinct = secretOf(processor) === 'nonce' && !hasFreshValues(processor) ? 1 : runs;
  const passes = readKey(new PowerTrace(signal, noise), known, noise.noise, distinct);
  return { signal, noise, profile: known, passes };
}

export interface Campaign {
  traces: number;
  bits: number;
}

export interface AttackProgress {
  /** Traces recorded so far. */
  measured: number;
  /** Of all the runs, the victim's and the attacker's. */
  share: number;
  findings: BitFinding[];
}

/** Attacks the processor's own scalar. Yields after each run, so that a caller can report or stop. */
export function* correlationAttack(
  core: Core,
  processor: Processor,
  model: PowerModel,
  { traces, bits }: Campaign,
): Generator<AttackProgress, BitFinding[]> {
  const { victim, own } = benchFor('correlate', core, processor);
  const probes = chooseProbes(own, model, bits);
  const random = seededRandom(model.seed);
  const runs = traces * probes.reduce((sum, { width }) => sum + 2 ** width, 1);
  const measurements = [];
  let findings: BitFinding[] = [];
  while (measurements.length < traces) {
    measurements.push(measure(victim, processor.job.scalar, model, probes, random));
    yield { measured: measurements.length, share: measurements.length / runs, findings };
  }
  let done = traces;
  for (const finding of correlate(own, model, probes, measurements)) {
    if (finding) findings = [...findings, finding].slice(0, bits);
    else done++;
    yield { measured: traces, share: done / runs, findings };
  }
  return findings;
}

/** Bits from the top, as typed: binary, or the whole key in hexadecimal after `0x`. A NAF's `marks` are no number. */
export function parseKeyBits(text: string, length: number, marks = false): number[] {
  const hex = !marks && /^\s*0x/i.test(text);
  const digits = hex
    ? BigInt(`0x${hexDigits(text, 'The key', 'key')}`)
        .toString(2)
        .padStart(length, '0')
    : text.replace(/^\s*0b/i, '').replace(/[\s_,.]/g, '');
  const stray = /[^01]/u.exec(digits);
  if (stray) {
    throw new InputError(
      `${quote(stray[0])} is not a bit. Give 0s and 1s from the top${marks ? '' : ', or the whole key in hexadecimal after 0x'}.`,
      'key',
    );
  }
  if (digits.length > length)
    throw new InputError(
      `That is ${digits.length} bits; the ${marks ? 'loop' : 'key'} has ${length}.`,
      'key',
    );
  return [...digits].map(Number);
}

export const countRight = (guessed: number[], key: number[]): number =>
  guessed.filter((bit, i) => bit === key[i]).length;

export interface Score {
  /** Bits that could have been either. */
  tried: number;
  clear: number;
  right: number;
  /** Both clear and right. */
  found: number;
}

export function scoreOf(findings: BitFinding[], key: number[]): Score {
  const tried = findings.flatMap(({ verdict, guess }, i) =>
    verdict === 'fixed' ? [] : { clear: verdict === 'clear', right: guess === key[i] },
  );
  return {
    tried: tried.length,
    clear: tried.filter(({ clear }) => clear).length,
    right: tried.filter(({ right }) => right).length,
    found: tried.filter(({ clear, right }) => clear && right).length,
  };
}
