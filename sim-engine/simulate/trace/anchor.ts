// A moment of a run, named by what happens there. It stays put when the timing around it changes.
import { CHECK_PHASE } from '../../compile';
import { blocksOf, spanAt, type Outline } from './outline';

export interface Anchor {
  /** Counted from the algorithm's first. The check of the input, which comes before it, is −1. */
  iteration: number;
  /** Which of the iteration's blocks, and which operation of it; absent before the first block. */
  at?: { block: number; operation: string };
  /** Cycles from that operation's issue, or else from the iteration's start. */
  offset: number;
}

const firstOf = ({ iterations }: Outline): number => Number(iterations[0].phase === CHECK_PHASE);

export function anchorOfRow(outline: Outline, row: number, cycle: number): Anchor {
  const block = spanAt(outline.blocks, cycle);
  const iteration = spanAt(outline.iterations, block.from);
  const { name, start } = block.schedule.operations[row - block.firstRow];
  const at = { block: block.index - iteration.firstBlock, operation: name };
  return { iteration: iteration.index - firstOf(outline), at, offset: cycle - block.from - start };
}

export function anchorOf(outline: Outline, cycle: number): Anchor {
  const iteration = spanAt(outline.iterations, cycle);
  const block = blocksOf(outline, iteration).findLast(({ from }) => from <= cycle);
  const latest =
    block?.schedule.operations.findLastIndex(({ start }) => block.from + start <= cycle) ?? -1;
  if (latest < 0)
    return { iteration: iteration.index - firstOf(outline), offset: cycle - iteration.from };
  return anchorOfRow(outline, block!.firstRow + latest, cycle);
}

/** In a run that lacks the anchor's operation, the nearest thing to it that the run has. */
export function locate(
  outline: Outline,
  { at, offset, ...anchor }: Anchor,
): { cycle: number; row?: number } {
  const position = Math.max(0, anchor.iteration + firstOf(outline));
  const iteration = outline.iterations[position] ?? outline.iterations.at(-1)!;
  const block = at && blocksOf(outline, iteration)[at.block];
  const index = block?.schedule.operations.findIndex(({ name }) => name === at!.operation) ?? -1;
  const start = block
    ? block.from + (block.schedule.operations[index]?.start ?? 0)
    : iteration.from;
  const last = iteration === outline.iterations.at(-1) ? iteration.to : iteration.to - 1;
  return {
    cycle: Math.min(start + offset, last),
    row: index < 0 ? undefined : block!.firstRow + index,
  };
}
