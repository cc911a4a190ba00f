// Holds the model of an extension's unit to the simulator, on every use in a run.
import type { Model } from '../../../wasm/model';
import { toHex } from '../../math';
import type { Replay } from '../../simulate';
import type { LockstepVerdict } from '../lockstep/lockstep';
import { OUTPUTS, UnitPins } from './pins';
import { ANSWERS, usesOf, type Answer, type Use } from './uses';

/** A unit that takes this long has hung. */
const PATIENCE = 100;
const USES_PER_REPORT = 4096;

const SIGNALS: Record<keyof Answer, string> = {
  rdAfter: 'the word for rd',
  rsAfter: 'the word for rs',
  cycles: 'the instruction’s cycles',
};

/** Plays the register file to the unit, for one instruction after another with no gap. */
function driver(model: Model): (use: Use) => Answer {
  const pins = new UnitPins(model);
  return (use) => {
    const answer = { rdAfter: use.rd, rsAfter: use.rs, cycles: 0 };
    pins.present(use);
    do {
      pins.cycle(answer.cycles++ === 0);
      if (pins.read(OUTPUTS.write_rd_o)) answer.rdAfter = pins.read(OUTPUTS.result_o);
      if (pins.read(OUTPUTS.write_rs_o)) answer.rsAfter = pins.read(OUTPUTS.result_o);
    } while (!pins.read(OUTPUTS.done_o) && answer.cycles < PATIENCE);
    return answer;
  };
}

/** Yields the fraction checked. The verdict's `accesses` counts instructions. */
export function* checkUnit(model: Model, replay: Replay): Generator<number, LockstepVerdict> {
  const perform = driver(model);
  let accesses = 0;
  for (const use of usesOf(replay)) {
    const answer = perform(use);
    const wrong = ANSWERS.find((name) => answer[name] !== use[name]);
    if (wrong) {
      const [simulator, rtl] = [use, answer].map((each) =>
        wrong === 'cycles' ? `${each.cycles}` : toHex(BigInt(each[wrong]), 32),
      );
      const difference = { cycle: use.start, signal: SIGNALS[wrong], simulator, rtl };
      return { cycles: use.start, accesses, difference };
    }
    if (++accesses % USES_PER_REPORT === 0) yield use.start / replay.execution.cycles;
  }
  return { cycles: replay.execution.cycles, accesses };
}
