// A run as named stretches of time on named lanes: what a general trace viewer shows.
import { toHex } from '../../math';
import { busyWindow, isPipelined, KIND_OF, portName, type Unit } from '../../model';
import { formatOperation } from '../../compile';
import {
  describeIteration,
  spansBetween,
  type Activity,
  type Executed,
  type Level,
  type Recording,
  type Span,
} from '../../simulate';
import { textAt } from '../timeline/instruction-text';
import { JOB_STAGES } from '../timeline/job-stages';

export interface Slice extends Span {
  name: string;
  category: string;
  details?: Record<string, string | number>;
}

export interface SliceLane {
  name: string;
  /** In order of their starts. They may overlap. */
  slices: Iterable<Slice>;
}

/** A whole run of software is millions of instructions, so only a range this short has them. */
export const MOST_INSTRUCTION_CYCLES = 200_000;

/** What an operation leaves, as it stands in memory. */
export const resultOf = ({ run, machine }: Recording, { row }: Executed): string =>
  toHex(run.value(row), machine.field.bits);

function outlineLanes({ outline, machine }: Recording, { from, to }: Span): SliceLane[] {
  const lane = <T extends Span>(
    name: string,
    spans: T[],
    title: (span: T) => string,
  ): SliceLane => ({
    name,
    slices: spansBetween(spans, from, to).map((span) => ({
      from: span.from,
      to: span.to,
      name: title(span),
      category: name.toLowerCase(),
    })),
  });
  return [
    lane('Phase', outline.phases, ({ phaseTitle }) => phaseTitle),
    lane('Iteration', outline.iterations, (each) => describeIteration(each, machine.shifter.teeth)),
    lane('Block', outline.blocks, ({ use }) => use.title),
  ];
}

function* operationsOn(recording: Recording, unit: Unit, all: Executed[]): Generator<Slice> {
  for (const executed of all) {
    const { start, end, issue, timing, operation } = executed;
    if (recording.machine.units[issue.unit] !== unit) continue;
    // A unit that a host drives is at work for only a part of the operation.
    const work =
      timing.busy && !isPipelined(unit) ? busyWindow(timing) : { from: 0, to: end - start };
    yield {
      from: start + work.from,
      to: start + work.to,
      name: formatOperation(operation),
      category: KIND_OF[timing.opcode],
      details: {
        issued: start,
        latency: end - start,
        result: `0x${resultOf(recording, executed)}`,
      },
    };
  }
}

function* stretchesOf(
  { run }: Recording,
  activity: Activity,
  { from, to }: Span,
  category: string,
): Generator<Slice> {
  for (let i = activity.firstAfter(from); activity.from[i] < to; i++) {
    const name = formatOperation(run.executed(activity.row[i]).operation);
    yield { from: activity.from[i], to: activity.to[i], name, category };
  }
}

function trafficLanes(recording: Recording, range: Span): SliceLane[] {
  const { machine, activities, replay } = recording;
  if (replay) {
    if (range.to - range.from > MOST_INSTRUCTION_CYCLES) return [];
    const slices = replay
      .between(range.from, range.to)
      .rows()
      .map(({ start, cycles, pc }) => ({
        from: start,
        to: start + cycles,
        name: textAt(replay.firmware, pc),
        category: 'instruction',
      }));
    return [{ name: 'Execute', slices }];
  }
  return [
    { name: 'APB', slices: stretchesOf(recording, activities.bus, range, 'transfer') },
    ...activities.ports.flatMap((traffic, port) =>
      (['read', 'write'] as const).map((way) => ({
        name: portName(machine, port) + (machine.ports[port].only ? '' : ` ${way}`),
        slices: stretchesOf(recording, traffic[`${way}s`], range, way),
      })),
    ),
  ];
}

/** A lane may be empty, and a slice may reach outside the range, or lie just outside it. */
export function lanesOf(recording: Recording, level: Level, range: Span): SliceLane[] {
  if (level === 'system') {
    return recording.system!.lanes.map(({ name, intervals }) => ({
      name,
      slices: intervals.map(({ from, to, job, stage }) => ({
        from,
        to,
        name: `job ${job + 1}`,
        category: JOB_STAGES[stage].name,
      })),
    }));
  }
  const operations = recording.run.between(range.from, range.to);
  return [
    ...outlineLanes(recording, range),
    ...recording.machine.units.map((unit) => ({
      name: unit.name,
      slices: operationsOn(recording, unit, operations),
    })),
    ...trafficLanes(recording, range),
  ];
}
