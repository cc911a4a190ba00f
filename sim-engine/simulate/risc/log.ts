// Executed instructions, as `Row` in core/risc.hpp lays them out. Views go through tens of thousands
// in a frame, so they stay words until one is asked for.

/** When an instruction ran, and where the program went on. */
export interface Timed {
  /** Its first cycle in the execute stage. */
  start: number;
  /** Until the next one gets there, so the bubbles behind a jump are included. */
  cycles: number;
  pc: number;
  next: number;
}

export interface Retired extends Timed {
  /** Of a load or a store. */
  address: number;
  rdBefore: number;
  rsBefore: number;
  rdAfter: number;
  rsAfter: number;
}

const ROW_WORDS = 9;

export class Log {
  length: number;

  constructor(private words: Uint32Array = new Uint32Array()) {
    this.length = words.length / ROW_WORDS;
  }

  timed(index: number): Timed {
    const { words } = this;
    const at = index * ROW_WORDS;
    return { start: words[at], cycles: words[at + 1], pc: words[at + 2], next: words[at + 3] };
  }

  row(index: number): Retired {
    const { words } = this;
    const at = index * ROW_WORDS;
    return {
      start: words[at],
      cycles: words[at + 1],
      pc: words[at + 2],
      next: words[at + 3],
      address: words[at + 4],
      rdBefore: words[at + 5],
      rsBefore: words[at + 6],
      rdAfter: words[at + 7],
      rsAfter: words[at + 8],
    };
  }

  rows(): Retired[] {
    return Array.from({ length: this.length }, (_, index) => this.row(index));
  }

  /** Takes on another log's rows, in the room that it already has if they fit. */
  copy({ words, length }: Log): this {
    const size = length * ROW_WORDS;
    if (this.words.length < size) this.words = new Uint32Array(2 * size);
    this.words.set(words.subarray(0, size));
    this.length = length;
    return this;
  }
}
