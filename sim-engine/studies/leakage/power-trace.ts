// A power trace: the model's signal, and noise that is a function of a seed and the cycle.
import { InputError } from '../../base';
import type { Run } from '../../simulate';
import type { PowerModel } from './settings';
import { signalOf, type SignalModel } from './signal';

export type Noise = Pick<PowerModel, 'noise' | 'seed'>;

/** Bits for each cycle: one run's, or the mean of several. */
export type PowerSignal = Uint16Array | Float32Array;

/** A trace takes two bytes a cycle. */
export const MOST_CYCLES = 2 ** 26;
const BLOCK = 64;
/** Of the sum of four uniform bytes. */
const [MEAN, DEVIATION] = [510, Math.sqrt((256 ** 2 - 1) / 3)];

function mix(x: number): number {
  x = Math.imul(x ^ (x >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return x ^ (x >>> 16);
}

/** Bell-shaped, with mean 0 and deviation 1. Any cycle's can be had without those before it. */
export function unitNoise(seed: number, cycle: number): number {
  const bytes = mix(mix(cycle) ^ mix(seed + 0x9e3779b9));
  const sum = (bytes & 255) + ((bytes >>> 8) & 255) + ((bytes >>> 16) & 255) + (bytes >>> 24);
  return (sum - MEAN) / DEVIATION;
}

export function wholeSignal(run: Run, model: SignalModel): Uint16Array {
  if (run.cycles > MOST_CYCLES) {
    const [length, most] = [run.cycles, MOST_CYCLES].map((count) => count.toLocaleString('en-US'));
    throw new InputError(`The run has ${length} cycles; a power trace holds at most ${most}.`);
  }
  return signalOf(run, model, { from: 0, to: run.cycles });
}

/** The running total of a trace at every `BLOCK` cycles. */
function blockTotals(signal: PowerSignal, { noise, seed }: Noise): Float64Array {
  const totals = new Float64Array(1 + Math.floor(signal.length / BLOCK));
  for (let [cycle, total] = [0, 0]; cycle < signal.length;) {
    total += signal[cycle] + noise * unitNoise(seed, cycle);
    if (++cycle % BLOCK === 0) totals[cycle / BLOCK] = total;
  }
  return totals;
}

/** What a probe would record: all that an attacker sees of a run. */
export class PowerTrace {
  readonly cycles: number;
  private readonly totals: Float64Array;

  constructor(
    private readonly signal: PowerSignal,
    private readonly noise: Noise,
  ) {
    this.totals = blockTotals(signal, noise);
    this.cycles = signal.length;
  }

  /** In bits. */
  at(cycle: number): number {
    return this.signal[cycle] + this.noise.noise * unitNoise(this.noise.seed, cycle);
  }

  /** Over whole cycles, at a cost that does not grow with their number. */
  mean(from: number, to: number): number {
    return (this.before(to) - this.before(from)) / (to - from);
  }

  private before(cycle: number): number {
    let total = this.totals[Math.floor(cycle / BLOCK)];
    for (let each = cycle - (cycle % BLOCK); each < cycle; each++) total += this.at(each);
    return total;
  }
}
