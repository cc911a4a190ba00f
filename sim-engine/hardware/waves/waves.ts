// Any cycles of a model's run, in any order. A model only runs forward, so its memory is
// saved at intervals, and it goes back by starting again from the checkpoint before.
import type { Samples } from './samples';
import type { Rig } from './rigs';
import type { WaveLayout } from './signals';

const PAGE_WORDS = 256;
const [LEAST_INTERVAL, MOST_CHECKPOINTS] = [4096, 512];

interface Checkpoint {
  /** The pages that are not as they were in cycle 0, by their first word. Few ever are. */
  pages: Map<number, Uint32Array>;
  host: unknown;
}

export class Waves {
  readonly layout: WaveLayout;
  private readonly interval: number;
  private readonly initial: Uint32Array;
  private readonly checkpoints: Checkpoint[];
  private cycle = 0;
  private host: unknown;

  /** `cycles` is the length of the run. The cycle after it, in which `done_o` is high, can be read too. */
  constructor(
    private readonly rig: Rig,
    readonly cycles: number,
  ) {
    ({ layout: this.layout, host: this.host } = rig);
    this.interval = Math.max(LEAST_INTERVAL, Math.ceil(cycles / MOST_CHECKPOINTS));
    this.initial = this.memory().slice();
    this.checkpoints = [{ pages: new Map(), host: rig.host }];
  }

  /** Every cycle before this one is a short run away. */
  get explored(): number {
    return this.checkpoints.length * this.interval;
  }

  /** Runs on to the next checkpoint: a short step, so that a caller can show progress or stop. */
  explore(): void {
    this.goTo(this.explored);
  }

  read(from: number, to: number): Samples {
    const { words } = this.layout;
    const frames = new Uint32Array((to - from) * words);
    const at = this.rig.model.frame() / 4;
    let memory = this.memory();
    this.goTo(from);
    for (let filled = 0; filled < frames.length; this.step()) {
      if (memory.length === 0) memory = this.memory();
      for (let word = 0; word < words; word++) frames[filled++] = memory[at + word];
    }
    return { from, to, words, frames };
  }

  private memory(): Uint32Array {
    return new Uint32Array(this.rig.model.memory.buffer);
  }

  private goTo(cycle: number): void {
    const index = Math.min(Math.floor(cycle / this.interval), this.checkpoints.length - 1);
    if (this.cycle > cycle || this.cycle < index * this.interval) {
      const { pages, host } = this.checkpoints[index];
      const memory = this.memory();
      memory.set(this.initial);
      for (const [at, page] of pages) memory.set(page, at);
      [this.cycle, this.host] = [index * this.interval, host];
    }
    while (this.cycle < cycle) this.step();
  }

  private step(): void {
    this.host = this.rig.step(this.cycle++, this.host);
    if (this.cycle === this.explored) this.save();
  }

  private save(): void {
    const [memory, { initial }] = [this.memory(), this];
    const pages = new Map<number, Uint32Array>();
    for (let word = 0; word < memory.length; word++) {
      if (memory[word] === initial[word]) continue;
      const at = word - (word % PAGE_WORDS);
      pages.set(at, memory.slice(at, at + PAGE_WORDS));
      word = at + PAGE_WORDS - 1;
    }
    this.checkpoints.push({ pages, host: this.host });
  }
}
