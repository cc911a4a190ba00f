// One block of a processor, set out for a person to schedule.
import type { Block, Machine, Program } from '../../model';
import {
  assemble,
  layOutVariables,
  NO_CONTROL,
  stepsOf,
  taskGraphOf,
  type Plan,
  type PlannedOperation,
  type TaskGraph,
} from '../../compile';
import { resolve, type Processor } from '../../designs';

export interface Exercise {
  machine: Machine;
  program: Program;
  block: Block;
  graph: TaskGraph;
}

/** A schedule in the making: it may lack operations, and break any rule. Its order means nothing. */
export type Draft = PlannedOperation[];

/** One for each schedule of the processor, the group operations first. */
export function exercisesOf({ machine, configuration }: Processor): Exercise[] {
  const { program } = resolve(configuration);
  const blocks = new Map<string, Block>();
  assemble(program, machine.sequencer, {
    emit(block) {
      if (!blocks.has(block.name)) blocks.set(block.name, block);
      return [{ issues: [], cycles: 1, ...NO_CONTROL }];
    },
    closesLoop() {},
  });
  const layout = layOutVariables(machine, program.variables);
  return [...blocks.values()]
    .sort((a, b) => Number(a.role === 'other') - Number(b.role === 'other'))
    .map((block) => ({
      machine,
      program,
      block,
      graph: taskGraphOf(machine, program, layout, block),
    }));
}

/** Throws an InputError if the plan names operations or units that the exercise lacks. */
export function draftOf({ machine, graph, block }: Exercise, plan: Plan): Draft {
  return stepsOf(machine, graph, plan, block.name);
}

export const endOf = ({ start, option }: PlannedOperation): number => start + option.table.latency;
