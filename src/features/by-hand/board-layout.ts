// Where the lanes of the board lie, and on which row of its lane each thing is drawn.
import { operandsOf } from '../../../sim-engine/compile';
import {
  endOf,
  namedResources,
  type Draft,
  type Exercise,
  type Judgement,
} from '../../../sim-engine/studies';

export interface Lane {
  kind: 'unit' | 'bus' | 'registers';
  name: string;
  /** For a unit or a bus, its number among the machine's resources. */
  resource: number;
  rows: number;
  /** In pixels. */
  top: number;
  rowHeight: number;
}

/** In rem. */
const ROW = { least: 1.4, most: 4.25, bus: 1.15, register: 1.15 };

/** The units that the block can use, then the ports that they share, then any scarce registers. */
export function layOutLanes({ machine, graph }: Exercise, height: number, rem: number): Lane[] {
  const routed = machine.memories.length > 1 && machine.sequencer.issue !== 'chained';
  const options = [...graph.tasks.flatMap((task) => task.options), ...(routed ? graph.copies : [])];
  const lanes = namedResources(machine).flatMap(({ kind, name }, resource): Omit<Lane, 'top'>[] => {
    const users = options.filter(({ claims }) =>
      claims.some((claim) => claim.resource === resource),
    );
    if (users.length === 0) return [];
    const contested = users.some(({ unit }) => unit !== users[0].unit);
    if (kind === 'bus' && contested && machine.sequencer.issue !== 'chained')
      return [{ kind, name, resource, rows: 1, rowHeight: ROW.bus * rem }];
    const depths = users.map(({ table }) => Math.ceil(table.latency / table.initiationInterval));
    return kind === 'unit'
      ? [{ kind, name, resource, rows: Math.max(...depths), rowHeight: 0 }]
      : [];
  });
  if (graph.registers) {
    const name = 'Spare registers';
    lanes.push({
      kind: 'registers',
      name,
      resource: -1,
      rows: graph.registers,
      rowHeight: ROW.register * rem,
    });
  }
  const fixed = lanes.reduce((sum, { rows, rowHeight }) => sum + rows * rowHeight, 0);
  const unitRows = lanes.reduce((sum, { kind, rows }) => sum + (kind === 'unit' ? rows : 0), 0);
  const share = Math.min(ROW.most * rem, Math.max(ROW.least * rem, (height - fixed) / unitRows));
  let top = 0;
  return lanes.map((lane) => {
    const rowHeight = Math.floor(lane.rowHeight || share);
    return { ...lane, rowHeight, top: (top += lane.rows * rowHeight) - lane.rows * rowHeight };
  });
}

export const bottomOf = ({ top, rows, rowHeight }: Lane): number => top + rows * rowHeight;

export interface Stretch {
  step: number;
  from: number;
  to: number;
}

/** The first row that is free, or else the one that comes free first. */
function stack(stretches: Stretch[], rows: number): (Stretch & { row: number })[] {
  const ends: number[] = Array(rows).fill(0);
  return stretches
    .toSorted((a, b) => a.from - b.from)
    .map((stretch) => {
      const free = ends.findIndex((end) => end <= stretch.from);
      const row = free < 0 ? ends.indexOf(Math.min(...ends)) : free;
      ends[row] = stretch.to;
      return { ...stretch, row };
    });
}

/** A temporary holds its register from its issue to its last reader's, or to `end` if that is to come. */
function lives(
  { graph }: Exercise,
  draft: Draft,
  { producers, missing }: Judgement,
  end: number,
): Stretch[] {
  return draft.flatMap(({ value, start, option }, step) => {
    if (!option.table.write || graph.tasks[value - graph.inputs.length]?.output) return [];
    const awaited = missing.some((work) => operandsOf(graph, work).includes(value));
    const reads = draft.flatMap((reader, i) => (producers[i].includes(step) ? reader.start : []));
    return { step, from: start, to: awaited ? end : Math.max(start + 1, ...reads) };
  });
}

export function stretchesIn(
  lane: Lane,
  exercise: Exercise,
  draft: Draft,
  judgement: Judgement,
  end: number,
): (Stretch & { row: number })[] {
  if (lane.kind === 'registers') return stack(lives(exercise, draft, judgement, end), lane.rows);
  const held = draft.flatMap((each, step) =>
    each.option.claims
      .filter(({ resource }) => resource === lane.resource)
      .map(({ from, to }) => ({
        step,
        from: each.start + from,
        to: lane.kind === 'unit' ? endOf(each) : each.start + to,
      })),
  );
  return stack(held, lane.rows);
}
