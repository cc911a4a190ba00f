// What a run asked of its extension's unit, and what the simulator answered.
import { memoise } from '../../base';
import { BASE, MASK, registersUsed, RISC_INSTRUCTIONS } from '../../compile';
import type { Replay } from '../../simulate';

/** In the order of the probe's inputs, and of the columns of a vector file. */
export const INPUTS = ['instruction', 'rd', 'rs', 'mask', 'base'] as const;
export const ANSWERS = ['rdAfter', 'rsAfter', 'cycles'] as const;

export type Answer = Record<(typeof ANSWERS)[number], number>;
export type Use = Record<(typeof INPUTS)[number] | 'start' | 'pc', number> & Answer;

/** By address: whether the instruction is the extension's, and the registers that it writes. */
const factsOf = memoise(({ decoded }: Replay) =>
  decoded.map((each) => ({
    added: RISC_INSTRUCTIONS[each.mnemonic].group === 'extension',
    writes: registersUsed(each).writes,
  })),
);

export function* usesOf(replay: Replay): Generator<Use> {
  const facts = factsOf(replay);
  for (const [row, registers] of replay.all()) {
    const { start, pc, cycles, rdBefore, rsBefore, rdAfter, rsAfter } = row;
    if (!facts[pc].added) continue;
    const { rd, rs } = replay.decoded[pc];
    yield {
      start,
      pc,
      instruction: replay.firmware.code[pc],
      rd: rdBefore,
      rs: rsBefore,
      mask: registers[MASK],
      base: registers[BASE],
      rdAfter,
      // A unit sees two ports, and cannot know that one register is behind both.
      rsAfter: rd === rs ? rsBefore : rsAfter,
      cycles,
    };
  }
}

export function countUses({ decoded, execution }: Replay): number {
  return execution.profile.counts.reduce(
    (sum, count, pc) =>
      sum + (RISC_INSTRUCTIONS[decoded[pc].mnemonic].group === 'extension' ? count : 0),
    0,
  );
}

/** What the unit's inputs carry during an instruction, whether or not it is one of the `added`. */
export type Presented = Pick<Use, (typeof INPUTS)[number] | 'start'> & { added: boolean };

/** An entry for each cycle from `from`, up to `to` or the end of the run. */
export function inputsBetween(replay: Replay, from: number, to: number): Presented[] {
  const facts = factsOf(replay);
  const registers = replay.before(replay.at(from)).registers.slice();
  const log = replay.between(from, to);
  const inputs: Presented[] = [];
  for (let i = 0; i < log.length; i++) {
    const { start, cycles, pc, rdBefore, rsBefore, rdAfter, rsAfter } = log.row(i);
    const presented = {
      start,
      added: facts[pc].added,
      instruction: replay.firmware.code[pc],
      rd: rdBefore,
      rs: rsBefore,
      mask: registers[MASK],
      base: registers[BASE],
    };
    for (let cycle = Math.max(from, start); cycle < start + cycles; cycle++) inputs.push(presented);
    const [first, second] = facts[pc].writes;
    if (first !== undefined) registers[first] = rdAfter;
    if (second !== undefined) registers[second] = rsAfter;
  }
  return inputs;
}
