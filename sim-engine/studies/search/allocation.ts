// One value of the allocation gene: a machine with so many multipliers, and the block's tasks on it.
import { InputError } from '../../base';
import type { Machine, Program } from '../../model';
import {
  ANY_UNIT,
  compile,
  criticalPaths,
  earliestEnd,
  layOutVariables,
  Placer,
  selectTasks,
  spareSlots,
  toPlan,
  variableHomes,
  type Plan,
  type Schedule,
  type TaskGraph,
} from '../../compile';
import { buildProcessor, resolve, type Choice, type Configuration } from '../../designs';
import { ALLOCATED, allocatedParameter, searchableBlocks, type Search } from './request';

export interface SearchTrial {
  /** Infinite if the machine cannot run it. */
  cycles: number;
  /** What a search compares: the cycles, and a little more that tells equal lengths apart. */
  length: number;
}

/** A schedule that has been through the whole compiler. */
export interface Solution {
  schedule: Schedule;
  /** Runs it. */
  configuration: Configuration;
}

export class Allocation {
  readonly machine: Machine;
  readonly multipliers: number;
  readonly graph: TaskGraph;
  readonly bound: number;
  /** The length that the compiler's own search comes to. */
  readonly compiled: number;
  private readonly program: Program;
  private readonly plans: Record<string, Plan>;
  private readonly placer: Placer;
  private readonly tail: number[];
  private readonly successors: number[][];

  constructor(
    readonly choice: Choice,
    private readonly block: string,
  ) {
    const { program } = resolve(choice);
    const { machine, image, configuration } = buildProcessor(choice);
    const source = searchableBlocks(program).find(({ name }) => name === block)!;
    const layout = layOutVariables(machine, program.variables);
    const registers = machine.workingSlots && spareSlots(layout, source).length;
    const graph = selectTasks(machine, source, variableHomes(machine, program), registers);
    this.machine = machine;
    this.program = program;
    this.graph = graph;
    this.multipliers = machine.units.filter(({ purpose }) => purpose === 'multiplier').length;
    this.bound = earliestEnd(graph) + machine.sequencer.fetch;
    this.compiled = image.schedules.find(({ name }) => name === block)!.cycles;
    this.plans = configuration.schedules.blocks;
    this.placer = new Placer(machine, graph);
    this.tail = criticalPaths(graph).tail;
    this.successors = graph.tasks.map((_, task) =>
      graph.tasks.flatMap(({ after }, i) => (after.includes(task) ? i : [])),
    );
  }

  /** List scheduling: of the tasks whose predecessors are placed, the first in `priority` goes next. */
  place(binding: number[], priority: number[]): SearchTrial {
    const { placer, graph, bound } = this;
    const { tasks, inputs } = graph;
    const waiting = tasks.map(() => 0);
    for (const later of this.successors) for (const task of later) waiting[task]++;
    placer.clear();
    try {
      for (let placed = 0; placed < tasks.length; placed++) {
        const task = priority.find((each) => waiting[each] === 0)!;
        // This repairs a binding to a unit that the allocation has lost.
        const bindable = binding[task] < tasks[task].options.length;
        placer.placeTask(task, bindable ? binding[task] : ANY_UNIT);
        waiting[task]--;
        for (const later of this.successors[task]) waiting[later]--;
      }
    } catch (error) {
      // A binding may ask for a copy that no unit can make.
      if (error instanceof InputError) return { cycles: Infinity, length: Infinity };
      throw error;
    }
    let late = 0;
    for (const { value, routing, start } of placer.placements) {
      if (!routing) late += Math.max(0, start + this.tail[value - inputs.length] - bound);
    }
    const cycles = placer.end + this.machine.sequencer.fetch;
    return {
      cycles: placer.overflow > 0 ? Infinity : cycles,
      length: cycles + late / tasks.length + placer.overflow * bound,
    };
  }

  /**
   * The whole program with what was last placed. There is none if that needs more temporaries or
   * instructions than the memories hold, which only the compiler can tell.
   */
  compileLast(): Solution | undefined {
    return this.compileWith(toPlan(this.machine, this.graph, this.placer.placements));
  }

  compileWith(plan: Plan): Solution | undefined {
    const { machine, choice, block } = this;
    const plans = { ...this.plans, [block]: plan };
    try {
      const { image } = compile(machine, this.program, { patience: 0, plans });
      return {
        schedule: image.schedules.find(({ name }) => name === block)!,
        configuration: { ...choice, schedules: { for: choice, blocks: plans } },
      };
    } catch (error) {
      if (error instanceof InputError && error.field !== 'schedules') return undefined;
      throw error;
    }
  }
}

/** Fewest multipliers first. A design that has no such parameter has just the one. */
export function allocationsOf({ choice, block, most }: Search): Allocation[] {
  const parameter = allocatedParameter(choice);
  if (!parameter) return [new Allocation(choice, block)];
  return Array.from({ length: most - parameter.min + 1 }, (_, i) => {
    const parameters = { ...choice.parameters, [ALLOCATED]: parameter.min + i };
    return new Allocation({ ...choice, parameters }, block);
  });
}
