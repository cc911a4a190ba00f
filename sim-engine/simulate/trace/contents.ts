// What the memories hold at any cycle, and which operations read each value.

import { writtenMemories } from '../../model';
import { countUpTo, type Run } from './run';
import type { Trace } from './trace';

export interface MemoryCell {
  slot: number;
  /** What it holds; empty if nothing has been written to it. */
  name: string;
  /** For `Run.value`; absent if the cell is empty or is a unit's scratch space. */
  source?: number;
  /** Another memory has a newer value at this address. */
  stale: boolean;
}

/** The readers of row r are `rows` from `first[r]` up to `first[r + 1]`. */
type Readers = Record<'first' | 'rows', Uint32Array>;

function readersOf({ sourceA, sourceB }: Trace): Readers {
  const eachRead = (visit: (source: number, reader: number) => void): void => {
    for (let reader = sourceA.length - 1; reader >= 0; reader--) {
      const [a, b] = [sourceA[reader], sourceB[reader]];
      if (a >= 0) visit(a, reader);
      if (b >= 0 && b !== a) visit(b, reader);
    }
  };
  const first = new Uint32Array(sourceA.length + 1);
  eachRead((source) => first[source]++);
  for (let row = 1; row < first.length; row++) first[row] += first[row - 1];
  const rows = new Uint32Array(first.at(-1)!);
  eachRead((source, reader) => (rows[--first[source]] = reader));
  return { first, rows };
}

export class Contents {
  private readers?: Readers;
  /** For each cell, the rows that write it, in order. */
  private readonly writes: number[][];
  private readonly fixed = new Map<number, { name: string; loaded: boolean }>();

  constructor(private readonly run: Run) {
    const { machine, image, warm } = run.processor;
    for (const { slot, name, value } of machine.reserved) {
      this.fixed.set(slot, { name, loaded: value !== undefined });
    }
    for (const { slot, name, names, size = 1, exchange } of image.variables) {
      const loaded = warm || (exchange !== undefined && exchange.kind !== 'output');
      for (let i = 0; i < size; i++) {
        this.fixed.set(slot + i, {
          name: names?.[i] ?? (size > 1 ? `${name}${i}` : name),
          loaded,
        });
      }
    }
    this.writes = Array.from({ length: machine.memories.length * machine.slots }, () => []);
    const written = machine.units.map((unit) =>
      unit.timings.map((timing) => writtenMemories(machine, unit, timing)),
    );
    for (let row = 0; row < run.rows; row++) {
      const { issue } = run.executed(row);
      const memories = written[issue.unit][issue.timing];
      machine.memories.forEach((_, memory) => {
        if (memories & (1 << memory))
          this.writes[memory * machine.slots + run.trace.slotResult[row]].push(row);
      });
    }
  }

  /** The rows that read a row's value, in order: the `most` first, or all. */
  consumers(row: number, most = Infinity): number[] {
    const { first, rows } = (this.readers ??= readersOf(this.run.trace));
    return [...rows.subarray(first[row], Math.min(first[row + 1], first[row] + most))];
  }

  /** The variable that owns a slot, if one does. */
  owner(slot: number): string | undefined {
    return this.fixed.get(slot)?.name;
  }

  /** A result counts as stored from the first cycle of its write. */
  cell(memory: number, slot: number, cycle: number): MemoryCell {
    const { memories, slots } = this.run.processor.machine;
    const writers = memories.map((_, each) => this.lastWriter(each * slots + slot, cycle));
    const row = writers[memory];
    const fixed = this.fixed.get(slot);
    const cell = { slot, stale: row < Math.max(...writers) };
    if (row >= 0) {
      // A variable's slot may be lent to a block's temporaries.
      const { value, final } = this.run.executed(row).operation;
      return { ...cell, name: final ? fixed!.name : value, source: row };
    }
    return {
      ...cell,
      name: fixed?.name ?? '',
      source: fixed?.loaded ? -1 - (memory * slots + slot) : undefined,
    };
  }

  private lastWriter(cell: number, cycle: number): number {
    const rows = this.writes[cell];
    const begins = (i: number): number => {
      const { start, timing } = this.run.executed(rows[i]);
      return start + timing.write!.from;
    };
    return rows[countUpTo(rows.length, begins, cycle) - 1] ?? -1;
  }
}
