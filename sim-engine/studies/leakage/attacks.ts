// The two attacks from end to end, and how their findings compare with the real key.
import { InputError, quote, seededRandom } from '../../base';
import { hexDigits } from '../../math';
import type { Processor } from '../../designs';
import type { Core, Outline } from '../../simulate';
import { chooseProbes, correlate, measure, type BitFinding } from './correlation';
import { Device, scanOf, takesColumns } from './device';
import { MOST_CYCLES, PowerTrace, wholeSignal, type Noise, type PowerSignal } from './power-trace';
import { profile, readKey, type AttackProfile, type ReadPass } from './reading';
import type { PowerModel } from './settings';

export interface KeyReading {
  /** What was read: the trace is `new PowerTrace(signal, noise)`. */
  signal: PowerSignal;
  noise: Noise;
  profile: AttackProfile;
  passes: ReadPass[];
}

/** The mean over the processor's own job, and others with its scalar on new points and with a new λ. */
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

/** Reads the processor's own scalar off its trace, or off the mean of `runs` traces. */
export function readAttack(
  core: Core,
  processor: Processor,
  model: PowerModel,
  runs = 1,
): KeyReading {
  if (takesColumns(processor))
    throw new InputError(
      'A comb takes several bits in each pass, so there is no shape of a 0 and of a 1 to read.',
    );
  const device = new Device(core, processor);
  const signal = meanSignal(device, model, runs);
  const noise = { seed: model.seed, noise: model.noise / Math.sqrt(runs) };
  const known = profile(device, model, runs);
  const passes = readKey(new PowerTrace(signal, noise), known, noise.noise, runs);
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
  const device = new Device(core, processor);
  const probes = chooseProbes(device, model, bits);
  const random = seededRandom(model.seed);
  // Recording a trace takes two runs, since its point is made by one.
  const runs = 2 * traces * (1 + probes.length);
  const measurements = [];
  let findings: BitFinding[] = [];
  while (measurements.length < traces) {
    measurements.push(measure(device, processor.job.scalar, model, probes, random));
    yield { measured: measurements.length, share: (2 * measurements.length) / runs, findings };
  }
  let done = 2 * traces;
  for (const finding of correlate(device, model, probes, measurements)) {
    if (finding) findings = [...findings, finding];
    else done++;
    yield { measured: traces, share: done / runs, findings };
  }
  return findings;
}

/** The bits that the main loop really took, from the top; none if it takes several at a time. */
export function keyBits(outline: Outline): number[] {
  return scanOf(outline).flatMap(({ digit }) => (digit!.kind === 'bit' ? digit!.value : []));
}

/** Bits from the top, as typed: binary, or the whole key in hexadecimal after `0x`. */
export function parseKeyBits(text: string, length: number): number[] {
  const hex = /^\s*0x/i.test(text);
  const digits = hex
    ? BigInt(`0x${hexDigits(text, 'The key', 'key')}`)
        .toString(2)
        .padStart(length, '0')
    : text.replace(/^\s*0b/i, '').replace(/[\s_,.]/g, '');
  const stray = /[^01]/u.exec(digits);
  if (stray) {
    throw new InputError(
      `${quote(stray[0])} is not a bit. Give 0s and 1s from the top, or the whole key in hexadecimal after 0x.`,
      'key',
    );
  }
  if (digits.length > length)
    throw new InputError(`That is ${digits.length} bits; the key has ${length}.`, 'key');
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
