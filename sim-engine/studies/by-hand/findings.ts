// What the rules of a machine make of a draft. Steps are named by their place in the draft.
import type { Work } from '../../compile';

export const VIOLATION_TITLES = {
  unplaced: 'Operand not placed',
  operand: 'Operand not ready',
  memory: 'Operand out of reach',
  wire: 'No wire',
  store: 'Result not stored',
  unit: 'Unit taken',
  port: 'Port taken',
  bus: 'Bus taken',
  overwrite: 'Overwritten too soon',
  issue: 'Issue rule',
  partner: 'Half a pair',
  registers: 'No register',
  room: 'Does not fit',
};

export interface Violation {
  kind: keyof typeof VIOLATION_TITLES;
  /** Absent if the schedule as a whole is at fault. */
  step?: number;
  /** The step that it clashes with, or waits for. */
  other?: number;
  message: string;
}

export interface Findings {
  violations: Violation[];
  /** For each step and operand, the step whose result it reads, if one does. */
  producers: (number | undefined)[][];
  /** The copies that are wanted to bring values to other memories. */
  copies: Work[];
  /** The steps in an order in which the scheduler can replay them. */
  order: number[];
}
