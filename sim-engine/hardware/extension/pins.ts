// The words on the two buses of a unit's model. probe.v is the other half.
import type { Model } from '../../../wasm/model';
import { INPUTS, type Use } from './uses';

const [RESET, START, FIRST_INPUT] = [0, 1, 2];
/** Each port's word in the frame. The inputs follow, as the unit sees them. */
export const OUTPUTS = { write_rd_o: 0, write_rs_o: 1, done_o: 2, result_o: 3 };
const ECHO = Object.keys(OUTPUTS).length;
export const SEEN = { start: ECHO + START, firstInput: ECHO + FIRST_INPUT };
export const FRAME_WORDS = SEEN.firstInput + INPUTS.length;

export class UnitPins {
  private readonly driveAt: number;
  private readonly frameAt: number;
  private words: Uint32Array;

  /** Resets the unit. */
  constructor(private readonly model: Model) {
    [this.driveAt, this.frameAt] = [model.drive() / 4, model.frame() / 4];
    this.words = new Uint32Array(model.memory.buffer);
    this.words[this.driveAt + RESET] = 1;
    this.cycle(false);
    this.words[this.driveAt + RESET] = 0;
  }

  /** These stay on the inputs from the next cycle on. */
  present(inputs: Pick<Use, (typeof INPUTS)[number]>): void {
    INPUTS.forEach((input, i) => (this.words[this.driveAt + FIRST_INPUT + i] = inputs[input]));
  }

  cycle(start: boolean): void {
    this.words[this.driveAt + START] = Number(start);
    this.model.tick();
    // Neither bus moves, but a view of the memory ends if that grows.
    if (this.words.length === 0) this.words = new Uint32Array(this.model.memory.buffer);
  }

  read(word: number): number {
    return this.words[this.frameAt + word];
  }
}
