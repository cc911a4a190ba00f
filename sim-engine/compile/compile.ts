import { InputError, memoise } from '../base';
import { reach, type Block, type Machine, type Place, type Program } from '../model';
import { AlgorithmError } from '../algorithms';
import { layOutVariables, spareSlots, type Layout } from './allocate';
import { assemble } from './assemble';
import { requireAssembled } from './assembly/assemble-text';
import { declarationsOf, type BlockUse, type Image } from './image';
import { replay, toPlan, type Plan } from './plan';
import { describeSchedule, emitBlock, type ScheduledBlock } from './schedule-block';
import { searchSchedule } from './search';
import { selectTasks } from './select';
import type { TaskGraph } from './task-graph';

export interface CompileOptions {
  /** The search's patience with a group operation; other blocks get a fraction of it. */
  patience: number;
  /** Schedules to use as they are, by block name. */
  plans?: Record<string, Plan>;
  /** Assembly text to run in place of the program, of which only the host's slots then remain. */
  text?: string;
}

export interface Compiled {
  image: Image;
  plans: Record<string, Plan>;
}

const MINOR_BLOCK_SHARE = 1 / 20;
const LONGEST_FULL_SEARCH = 33;
const REMEMBERED_SEARCHES = 500;
const searches = new Map<string, Plan>();

const timingKey = memoise(({ sequencer, ports, units }: Machine): string => {
  const unseen = ['accesses', 'stages', 'rtl', 'method', 'own'];
  return JSON.stringify([sequencer, ports, units], (name, value: unknown) =>
    unseen.includes(name) ? undefined : value,
  );
});

/** A search sees only timing, so curves of one width, and programs that share a block, share it. */
function rememberedSearch(machine: Machine, graph: TaskGraph, patience: number): Plan {
  const tasks = graph.tasks.map((task) => ({ ...task, options: undefined }));
  const key = timingKey(machine) + JSON.stringify([graph.inputs, tasks, graph.registers, patience]);
  const plan =
    searches.get(key) ?? toPlan(machine, graph, searchSchedule(machine, graph, patience));
  searches.delete(key);
  searches.set(key, plan);
  if (searches.size > REMEMBERED_SEARCHES) searches.delete(searches.keys().next().value!);
  return plan;
}

/** A variable lives in every memory, unless it feeds units of just one purpose and they are not mirrors. */
export function variableHomes(machine: Machine, { variables }: Program): (place: Place) => number {
  return ({ variable }) => {
    const { feeds } = variables.find(({ name }) => name === variable)!;
    const unit = machine.units.find(({ purpose }) => purpose === feeds);
    return unit && machine.sequencer.issue !== 'chained'
      ? reach(machine, unit.links[0])
      : 2 ** machine.memories.length - 1;
  };
}

export function taskGraphOf(
  machine: Machine,
  program: Program,
  layout: Layout,
  block: Block,
): TaskGraph {
  const registers = machine.workingSlots && spareSlots(layout, block).length;
  return selectTasks(machine, block, variableHomes(machine, program), registers);
}

export function compile(machine: Machine, program: Program, options: CompileOptions): Compiled {
  // The schedules are kept, for when the design's own program is taken up again.
  if (options.text !== undefined)
    return { image: requireAssembled(machine, program, options.text), plans: options.plans ?? {} };
  const compiled = compileAt(
    machine,
    program,
    layOutVariables(machine, program.variables),
    options,
  );
  requireDepth(machine, compiled.image);
  return compiled;
}

export function requireDepth({ sequencer }: Machine, { instructions }: Image): void {
  if (instructions.length <= sequencer.programDepth) return;
  throw new InputError(
    `The program has ${instructions.length} instructions; its memory holds ${sequencer.programDepth}.`,
  );
}

function atLine<T>(line: number | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!line || !(error instanceof InputError) || error.field) throw error;
    throw new AlgorithmError(line, error.message);
  }
}

/** Compiles a program whose variables have their slots already. */
export function compileAt(
  machine: Machine,
  program: Program,
  layout: Layout,
  options: CompileOptions,
): Compiled {
  const scheduled = new Map<string, ScheduledBlock>();
  const plans: Record<string, Plan> = {};
  const blocks: BlockUse[] = [];

  const schedule = (block: Block): ScheduledBlock => {
    const { name, role } = block;
    const graph = taskGraphOf(machine, program, layout, block);
    // A step of search costs about the square of a block's length.
    const share = Math.min(1, (LONGEST_FULL_SEARCH / graph.tasks.length) ** 2);
    const patience = options.patience * share * (role === 'other' ? MINOR_BLOCK_SHARE : 1);
    plans[name] ??= options.plans?.[name] ?? rememberedSearch(machine, graph, patience);
    // Replaying for every use proves that blocks of one name really can share their schedule.
    const placements = replay(machine, graph, plans[name], name);
    if (!scheduled.has(name))
      scheduled.set(name, describeSchedule(machine, block, graph, placements));
    return { ...scheduled.get(name)!, graph, placements };
  };

  const instructions = assemble(program, machine.sequencer, {
    emit(block, entry) {
      const { title, line, moduloOrder } = block;
      const code = atLine(line, () => emitBlock(machine, schedule(block), block, layout));
      const index = [...scheduled.keys()].indexOf(block.name);
      blocks.push({ title, schedule: index, entry, ...(line && { line }) });
      return code.map((instruction) => ({
        ...instruction,
        block: blocks.length - 1,
        ...(moduloOrder && { moduloOrder }),
      }));
    },
    closesLoop({ name }, cycles) {
      scheduled.get(name)!.schedule.loopControl = cycles;
    },
  });
  const variables = program.variables.map((each) => ({
    ...each,
    slot: layout.slots.get(each.name)![0],
  }));
  const schedules = [...scheduled.values()].map((each) => each.schedule);
  return {
    image: { ...declarationsOf(program), instructions, schedules, blocks, variables },
    plans,
  };
}
