// A model's two buses, by the names of their signals.
import { loadModel, type Model } from '../../../wasm/model';
import { readLimbs, writeLimbs } from '../../math';
import { encodeInstruction, encodingOf } from '../../compile';
import type { Processor } from '../../designs';
import type { ProbeBus, ProbeBuses } from '../verilog/probe';

export class Pins {
  readonly frame: ProbeBus;
  private readonly drive: ProbeBus;

  private constructor(
    readonly model: Model,
    buses: ProbeBuses,
  ) {
    ({ drive: this.drive, frame: this.frame } = buses);
  }

  static async load(bytes: BufferSource, buses: ProbeBuses): Promise<Pins> {
    return new Pins(await loadModel(bytes), buses);
  }

  /** One clock cycle. The module sees these inputs, and zeros on the others, from the next on. */
  cycle(inputs: Record<string, number | bigint> = {}): void {
    const bus = this.words(this.model.drive(), this.drive.words).fill(0);
    for (const [name, value] of Object.entries(inputs)) {
      const { at, words } = this.drive.signals[name];
      writeLimbs(BigInt(value), bus, at, words);
    }
    this.model.tick();
  }

  /** The present cycle's frame. It is valid until the next cycle. */
  now(): Uint32Array {
    return this.words(this.model.frame(), this.frame.words);
  }

  observe(name: string, frame = this.now()): bigint {
    const { at, words } = this.frame.signals[name];
    return readLimbs(frame, at, words);
  }

  /** The frames of up to `limit` cycles, while their first signal is high. They are valid until the next call. */
  record(limit: number): Uint32Array {
    const cycles = this.model.record(limit);
    return this.words(this.model.recorded(), cycles * this.frame.words);
  }

  upload({ machine, image }: Processor): void {
    const encoding = encodingOf(machine);
    image.instructions.forEach((instruction, address) => {
      this.cycle({
        program_we_i: 1,
        program_addr_i: address,
        program_data_i: encodeInstruction(encoding, instruction),
      });
    });
  }

  private words(address: number, count: number): Uint32Array {
    return new Uint32Array(this.model.memory.buffer, address, count);
  }
}
