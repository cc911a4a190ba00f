// A host for the model of a core. It uses the native interface and nothing else.
import { CheckError } from '../../base';
import type { Inputs } from '../../model';
import { encodingOf, phaseNumber } from '../../compile';
import type { Processor } from '../../designs';
import {
  constantSlots,
  inputSlots,
  namePhases,
  readResult,
  wordOf,
  type Outcome,
} from '../../simulate';
import { hostPortWait } from '../verilog/hosted-module';
import { probeBuses, type ProbeBus } from '../verilog/probe';
import { describeDifference, differenceAt } from './difference';
import { Pins } from './pins';

/** Frames of consecutive cycles. They are valid until the next chunk is asked for. */
export interface Chunk {
  from: number;
  cycles: number;
  frames: Uint32Array;
}

export const CHUNK_CYCLES = 16384;

export class RtlCore {
  readonly frame: ProbeBus;
  private readonly offsetBits: number;
  /**
   * No program has more passes than its counter can count, nor a longer pass than itself.
   * One written by hand may nest its loops, but the simulator has shown that it ends.
   */
  private readonly cycleLimit: number;

  private constructor(
    readonly pins: Pins,
    private readonly processor: Processor,
  ) {
    const { machine, image } = processor;
    const encoding = encodingOf(machine);
    this.frame = pins.frame;
    this.offsetBits = encoding.offsetBits;
    const length = image.instructions.reduce((sum, { cycles }) => sum + cycles, 0);
    this.cycleLimit = image.lines ? 2 ** 31 : length * 2 ** encoding.immediateBits;

    this.pins.cycle({ rst_i: 1 });
    this.pins.cycle({ rst_i: 1 });
    pins.upload(processor);
    for (const { slot, value } of constantSlots(processor)) this.write(slot, value);
  }

  static async load(bytes: BufferSource, processor: Processor): Promise<RtlCore> {
    return new RtlCore(await Pins.load(bytes, probeBuses(processor.machine)), processor);
  }

  /** Loads a job and starts it, which leaves the model in cycle 0 of the measured run. */
  begin(inputs: Inputs): void {
    const { warm } = this.processor;
    for (const { slot, value } of inputSlots(this.processor, inputs)) this.write(slot, value);
    if (warm) {
      this.start(false);
      finish(this.chunks());
    }
    this.start(warm);
  }

  /** Runs a job, yielding the frames of the measured run as it goes. */
  *run(inputs: Inputs): Generator<Chunk, Outcome> {
    const { image } = this.processor;
    this.begin(inputs);
    const phaseCycles = image.phases.map(() => 0);
    const phaseAt = image.instructions.map(({ phase }) => phaseNumber(image, phase));
    const { words, signals } = this.frame;
    let phase = 0;
    for (const chunk of this.chunks()) {
      for (let at = signals.pc.at; at < chunk.frames.length; at += words) {
        if (phaseAt[chunk.frames[at]] >= 0) phase = phaseAt[chunk.frames[at]];
        phaseCycles[phase]++;
      }
      yield chunk;
      for (let at = signals.overruns?.at ?? Infinity; at < chunk.frames.length; at += words) {
        if (!chunk.frames[at]) continue;
        const frames = [new Uint32Array(chunk.frames.length), chunk.frames];
        throw new CheckError(
          describeDifference(
            differenceAt(this.processor.machine, this.frame, chunk.from, at, frames),
          ),
        );
      }
    }
    return {
      result: this.result(),
      cycles: phaseCycles.reduce((sum, cycles) => sum + cycles),
      phases: namePhases(image, phaseCycles),
    };
  }

  /** What the host reads, once a run has ended. */
  result(): Outcome['result'] {
    const [infinity, refused] = ['infinity', 'refused'].map(
      (flag) => this.pins.observe(flag) === 1n,
    );
    return readResult(this.processor, { infinity, refused }, (slot) => this.read(slot));
  }

  private start(reuse: boolean): void {
    this.pins.cycle({ start_i: 1, reuse_i: Number(reuse) });
    this.pins.cycle();
  }

  private *chunks(): Generator<Chunk> {
    for (let from = 0; this.pins.observe('busy'); from += CHUNK_CYCLES) {
      if (from > this.cycleLimit)
        throw new CheckError(`The RTL has not halted after ${from} cycles.`);
      const frames = this.pins.record(CHUNK_CYCLES);
      yield { from, cycles: frames.length / this.frame.words, frames };
    }
  }

  private awaitHostPort(): void {
    for (let i = hostPortWait(this.processor.machine); i > 0; i--) this.pins.cycle();
  }

  private write(slot: number, value: bigint): void {
    const { machine } = this.processor;
    for (let word = 0; word < machine.words; word++) {
      const address = (slot << this.offsetBits) + word;
      this.pins.cycle({
        host_en_i: 1,
        host_we_i: 1,
        host_addr_i: address,
        host_wdata_i: wordOf(machine, value, word),
      });
      this.awaitHostPort();
    }
  }

  private read(slot: number): bigint {
    const { words, wordBits } = this.processor.machine;
    let value = 0n;
    for (let word = words - 1; word >= 0; word--) {
      this.pins.cycle({ host_en_i: 1, host_addr_i: (slot << this.offsetBits) + word });
      this.awaitHostPort();
      this.pins.cycle();
      value = (value << BigInt(wordBits)) | this.pins.observe('host_rdata');
    }
    return value;
  }
}

/** Runs a generator to its end, and returns what it returns. */
export function finish<T>(steps: Generator<unknown, T>): T {
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value;
  }
}
