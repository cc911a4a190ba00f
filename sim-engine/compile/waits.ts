// Why each operation of a block starts when it does, and no earlier.
import { resources, type Machine } from '../model';
import type { Placement } from './placer';
import type { TaskGraph } from './task-graph';

/** In the order in which a reason is preferred, where several end in the same cycle. */
export const WAIT_KINDS = ['operand', 'unit', 'port', 'overwrite', 'issue'] as const;
export type WaitKind = (typeof WAIT_KINDS)[number];

export interface Wait {
  kind: WaitKind;
  /** The operation of the same block that it waited for. */
  on: number;
  /** The contested resource, for `unit` and `port`. */
  resource?: string;
  /** The cycle of the block in which its operands were ready. */
  operandsReady: number;
}

type Constraint = Omit<Wait, 'operandsReady'> & { until: number };

function constraints(
  machine: Machine,
  graph: TaskGraph,
  all: Placement[],
  index: number,
): Constraint[] {
  const { option, start, sources, final, value, replaces } = all[index];
  const { issue, fetch } = machine.sequencer;
  const names = resources(machine);
  const overwrites = final ? graph.tasks[value - graph.inputs.length].output!.overwrites : [];
  const found: Constraint[] = sources.flatMap(({ writer, ready }, i) =>
    writer < 0 ? [] : { kind: 'operand', on: writer, until: ready - option.table.reads[i].from },
  );
  // Only the last to lift is wanted, and in a long block nearly all lift before the operands do.
  const earliest = Math.max(
    -Infinity,
    ...found.map(({ until }) => until).filter((until) => until <= start),
  );
  const add = (kind: WaitKind, on: number, until: number, resource?: string): void => {
    if (until >= earliest && until <= start) found.push({ kind, on, until, resource });
  };
  all.forEach((other, on) => {
    if (on === index) return;
    for (const mine of option.claims) {
      for (const theirs of other.option.claims) {
        if (mine.resource !== theirs.resource) continue;
        const { kind, name } = names[mine.resource];
        add(kind === 'field' ? 'issue' : kind, on, other.start + theirs.to - mine.from, name);
      }
    }
    other.sources.forEach((source, i) => {
      if (source !== replaces && (source.writer >= 0 || !overwrites.includes(source.value))) return;
      const readUntil = other.start + other.option.table.reads[i].to;
      add('overwrite', on, Math.max(other.start, readUntil - option.table.write!.from));
    });
    if (issue !== 'free' && issue !== 'chained') {
      add('issue', on, other.start + other.option.table.latency + fetch);
    }
  });
  return found.filter(({ until }) => until <= start);
}

/** The constraint that was the last to lift; none for an operation that opens its block. */
export function explainWaits(
  machine: Machine,
  graph: TaskGraph,
  all: Placement[],
): (Wait | undefined)[] {
  const rank = (constraint: Constraint): number => WAIT_KINDS.indexOf(constraint.kind);
  return all.map(({ start }, index) => {
    const lifted = constraints(machine, graph, all, index);
    if (start === 0 || lifted.length === 0) return undefined;
    const { kind, on, resource } = lifted.sort((a, b) => b.until - a.until || rank(a) - rank(b))[0];
    const operandsReady = Math.max(0, lifted.find((c) => c.kind === 'operand')?.until ?? 0);
    return { kind, on, resource, operandsReady };
  });
}
