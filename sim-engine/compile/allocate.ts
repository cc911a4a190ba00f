// Gives addresses to variables, which keep them, and to a block's temporaries, which take turns.
import { InputError } from '../base';
import type { Block, Machine, Variable } from '../model';
import type { Placement } from './placer';

export interface Layout {
  /** The slots of each variable. */
  slots: Map<string, number[]>;
  /** What is left for temporaries, lowest first. */
  spare: number[];
}

export function outOfMemory(machine: Machine, what: string): InputError {
  return new InputError(
    `The memory's ${machine.workingSlots ? `${machine.workingSlots} working` : machine.slots} slots leave no room for ${what}.`,
  );
}

/** An indexed variable is aligned to its size, because an index is XORed into the address. */
export function layOutVariables(machine: Machine, variables: Variable[]): Layout {
  const free = new Set(Array.from({ length: machine.slots }, (_, slot) => slot));
  for (const { slot } of machine.reserved) free.delete(slot);
  const { workingSlots } = machine;
  const suits = (slot: number, exchanged: boolean): boolean =>
    free.has(slot) && (workingSlots === undefined || exchanged === slot >= workingSlots);
  const slots = new Map<string, number[]>();
  for (const { name, size = 1, exchange } of variables) {
    const span = (first: number): number[] => Array.from({ length: size }, (_, i) => first + i);
    const first = [...free].find(
      (slot) => slot % size === 0 && span(slot).every((each) => suits(each, !!exchange)),
    );
    if (first === undefined) throw outOfMemory(machine, name);
    for (const slot of span(first)) free.delete(slot);
    slots.set(name, span(first));
  }
  return { slots, spare: [...free].filter((slot) => suits(slot, false)) };
}

/** The slots that a block's temporaries may take. */
export function spareSlots({ slots, spare }: Layout, { borrows = [] }: Block): number[] {
  return [...spare, ...borrows.flatMap((name) => slots.get(name)!)];
}

/**
 * The slot of each placement's temporary, given the placements' indices in order of issue. A slot
 * is free once its last reader has been issued and will be done before the new write begins.
 */
export function allocateTemporaries(
  machine: Machine,
  placements: Placement[],
  issueOrder: number[],
  spare: number[],
): Map<number, number> {
  const lives = placements.map(({ start, option }, i) => ({
    lastReader: issueOrder.indexOf(i),
    until: start + option.table.latency,
    ready: start + option.table.latency,
  }));
  issueOrder.forEach((reader, position) => {
    const { sources, start, option } = placements[reader];
    sources.forEach(({ writer }, i) => {
      if (writer < 0) return;
      const until = Math.max(lives[writer].until, start + option.table.reads[i].to);
      lives[writer] = { ...lives[writer], lastReader: position, until };
    });
  });
  const tenants = new Map<number, number>();
  const slots = new Map<number, number>();
  issueOrder.forEach((index, position) => {
    const { final, start, option, register } = placements[index];
    const { write, latency } = option.table;
    if (final || !write) return;
    if (register !== undefined) return void slots.set(index, spare[register]);
    const slot = spare.find((candidate) => {
      const life = lives[tenants.get(candidate) ?? -1];
      return (
        !life ||
        (life.lastReader <= position &&
          life.until <= start + write.from &&
          life.ready < start + latency)
      );
    });
    if (slot === undefined) throw outOfMemory(machine, 'the temporaries of this schedule');
    tenants.set(slot, index);
    slots.set(index, slot);
  });
  return slots;
}
