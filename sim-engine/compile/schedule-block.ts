// Schedules one block, and writes it out as instructions for a given set of variables.
import { bitsFor } from '../math';
import type { Block, Machine, Place } from '../model';
import { allocateTemporaries, spareSlots, type Layout } from './allocate';
import { NO_CONTROL } from './assemble';
import { earliestEnd } from './bound';
import type { Address, Instruction, Issue, Operation, Schedule, Source } from './image';
import type { Placement } from './placer';
import { placementName } from './plan';
import { valueName, type TaskGraph } from './task-graph';
import { explainWaits } from './waits';

export interface ScheduledBlock {
  schedule: Schedule;
  graph: TaskGraph;
  placements: Placement[];
  /** Indices of `placements`, in the order of `schedule.operations`. */
  issueOrder: number[];
}

/** The width of an instruction's length: enough to outlast any one operation. */
export function waitBits({ units, sequencer }: Machine): number {
  const latencies = units.flatMap(({ timings }) => timings.map(({ latency }) => latency));
  return bitsFor(Math.max(...latencies) + sequencer.fetch + 1);
}

export function describeSchedule(
  machine: Machine,
  { name, role }: Block,
  graph: TaskGraph,
  placements: Placement[],
): ScheduledBlock {
  const issueOrder = [...placements.keys()].sort(
    (a, b) => placements[a].start - placements[b].start,
  );
  const waits = explainWaits(machine, graph, placements);
  const operations = issueOrder.map((index): Operation => {
    const { option, sources, value, routing, final, start } = placements[index];
    const wait = waits[index];
    return {
      name: placementName(graph, placements[index]),
      value: valueName(graph, value),
      line: 2 * value + Number(routing),
      opcode: option.table.opcode,
      squarings: option.table.squarings,
      operands: sources.map((source) => valueName(graph, source.value)),
      producers: sources.map(({ writer }) => issueOrder.indexOf(writer)),
      routing,
      final,
      unit: option.unit,
      timing: option.timing,
      start,
      wait: wait && { ...wait, on: issueOrder.indexOf(wait.on) },
    };
  });
  // A block ends by fetching whatever follows it.
  const { fetch } = machine.sequencer;
  const cycles =
    Math.max(...placements.map(({ start, option }) => start + option.table.latency)) + fetch;
  const lowerBound = earliestEnd(graph) + fetch;
  const schedule = { name, role, operations, cycles, lowerBound, loopControl: 0 };
  return { schedule, graph, placements, issueOrder };
}

function bindIssues(
  machine: Machine,
  scheduled: ScheduledBlock,
  block: Block,
  layout: Layout,
): Issue[] {
  const { graph, placements, issueOrder } = scheduled;
  const temporaries = allocateTemporaries(
    machine,
    placements,
    issueOrder,
    spareSlots(layout, block),
  );
  const locate = ({ variable, element, index }: Place): Address => ({
    slot: layout.slots.get(variable)![element],
    index,
  });
  const written = (index: number): Address => {
    const { final, value } = placements[index];
    if (!final) return { slot: temporaries.get(index)!, index: 'direct' };
    return locate(block.outputs[graph.tasks[value - graph.inputs.length].output!.name]);
  };
  return issueOrder.map((index, operation) => {
    const { unit, timing, table } = placements[index].option;
    const sources = placements[index].sources.map(({ writer, value, memories }, i): Source => {
      const { ports, from } = machine.units[unit].links[table.reads[i].link];
      if (from !== undefined) return { slot: 0, index: 'direct', route: 0 };
      return {
        ...(writer < 0 ? locate(block.inputs[graph.inputs[value].name]) : written(writer)),
        route: ports.findIndex((port) => memories & (1 << machine.ports[port].memory)),
      };
    });
    return { unit, timing, sources, destination: table.write && written(index), operation };
  });
}

/** One instruction for each cycle in which something starts; it lasts until the next such cycle. */
export function emitBlock(
  machine: Machine,
  scheduled: ScheduledBlock,
  block: Block,
  layout: Layout,
): Instruction[] {
  const { operations, cycles } = scheduled.schedule;
  const issues = bindIssues(machine, scheduled, block, layout);
  const longest = 2 ** waitBits(machine);
  const code: Instruction[] = [];
  for (let now = 0; now < cycles;) {
    const next = Math.min(
      operations.find(({ start }) => start > now)?.start ?? cycles,
      now + longest,
    );
    const starting = issues.filter(({ operation }) => operations[operation].start === now);
    code.push({ issues: starting, cycles: next - now, ...NO_CONTROL });
    now = next;
  }
  return code;
}
