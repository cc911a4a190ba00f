// What the scheduler works on: a block's operations, with the units that can do each.
import type { Claim, Opcode, Timing } from '../model';

/** One unit's way of doing an operation. Sets of memories are bit masks. */
export interface Option {
  unit: number;
  timing: number;
  table: Timing;
  claims: Claim[];
  readsFrom: number[];
  /** For each operand, the unit that it is chained from, if it is. */
  chainedFrom: (number | undefined)[];
  writesTo: number;
}

/** Values are numbered: the block's inputs first, then one for each task. */
export interface Task {
  name: string;
  opcode: Opcode;
  squarings?: number;
  operands: number[];
  options: Option[];
  /** Tasks that must be issued first: producers, readers of what it overwrites, earlier loads. */
  after: number[];
  output?: {
    /** Its name among the block's outputs. */
    name: string;
    /** The memories that must hold it when the block ends. */
    homes: number;
    overwrites: number[];
    /** No one operation writes all of its homes, so several do, a part each. */
    piecewise?: boolean;
  };
}

export interface TaskGraph {
  inputs: { name: string; homes: number }[];
  tasks: Task[];
  /** How a value gets from one memory to another. */
  copies: Option[];
  /** How many temporaries can be kept at once, on a machine with so few that the schedule must care. */
  registers?: number;
  /** The order of the tasks, where the sequencer's commands leave no choice. */
  order?: number[];
}

export function valueName({ inputs, tasks }: TaskGraph, value: number): string {
  return value < inputs.length ? inputs[value].name : tasks[value - inputs.length].name;
}

/** The formula's own order, except where a task must wait for a later one. */
export function formulaOrder({ tasks }: Pick<TaskGraph, 'tasks'>): number[] {
  const order = new Set<number>();
  while (order.size < tasks.length) {
    order.add(tasks.findIndex(({ after }, i) => !order.has(i) && after.every((t) => order.has(t))));
  }
  return [...order];
}
