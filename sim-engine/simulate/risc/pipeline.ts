// What is in each stage. The pipeline moves as one, so that follows from what is being executed.
import { TAKEN_PENALTY } from '../../compile';
import type { Timed } from './log';

export const STAGES = ['fetch', 'decode', 'execute'] as const;
export type PipelineStage = (typeof STAGES)[number];

/** One instruction's time in one stage; `to` is excluded. */
export interface Stay {
  stage: PipelineStage;
  pc: number;
  from: number;
  to: number;
  /** It lies behind a jump that is being taken, and will never execute. */
  discarded: boolean;
}

export const jumps = ({ pc, next }: Timed): boolean => next !== pc + 1;

/** The stays during one instruction's cycles. A stage without one holds a bubble. */
export function staysDuring(row: Timed): Stay[] {
  const { start, cycles, pc, next } = row;
  const taken = jumps(row);
  const end = start + cycles - (taken ? TAKEN_PENALTY : 0);
  const stays: Stay[] = [
    { stage: 'execute', pc, from: start, to: end, discarded: false },
    { stage: 'decode', pc: pc + 1, from: start, to: end, discarded: taken },
    { stage: 'fetch', pc: pc + 2, from: start, to: end, discarded: taken },
  ];
  if (!taken) return stays;
  return [
    ...stays,
    { stage: 'fetch', pc: next, from: end, to: end + 1, discarded: false },
    { stage: 'decode', pc: next, from: end + 1, to: end + 2, discarded: false },
    { stage: 'fetch', pc: next + 1, from: end + 1, to: end + 2, discarded: false },
  ];
}

export function pipelineAt(row: Timed, cycle: number): Partial<Record<PipelineStage, Stay>> {
  const now = staysDuring(row).filter(({ from, to }) => from <= cycle && cycle < to);
  return Object.fromEntries(now.map((stay) => [stay.stage, stay]));
}
