// Where each step finds its operands, and whether they are there yet and there still.
import type { Machine } from '../../model';
import {
  operandsOf,
  placementName,
  valueName,
  type PlannedOperation,
  type Work,
} from '../../compile';
import { endOf, type Draft, type Exercise } from './exercise';
import type { Violation } from './findings';

/** A value in some memories: one of the block's inputs, or what a step writes. */
export interface Holding {
  value: number;
  memories: number;
  step?: number;
}

export interface DataFlow {
  violations: Violation[];
  sources: (Holding | undefined)[][];
  copies: Work[];
  /** The steps that write the block's outputs. */
  finals: Set<number>;
  /** For each step, the first cycle that its data allow. */
  allowedFrom: number[];
  /** Pairs of a reader and the step that overwrites what it reads. */
  precedes: [reader: number, writer: number][];
}

export function memoryNames({ memories }: Machine, mask: number): string {
  return memories.flatMap(({ name }, i) => (mask & (1 << i) ? name : [])).join(' and ');
}

/** For each value, its input or its task and then its copies: the order in which a reader tries them. */
function holdingsOf({ graph }: Exercise, draft: Draft): Holding[][] {
  const holdings: Holding[][] = [
    ...graph.inputs.map(({ homes }, value) => [{ value, memories: homes }]),
    ...graph.tasks.map(() => []),
  ];
  const inOrder = [...draft.entries()].sort(
    ([, a], [, b]) => Number(a.routing) - Number(b.routing) || a.start - b.start,
  );
  for (const [step, { value, routing, option }] of inOrder) {
    if (!routing || holdings[value].length > 0)
      holdings[value].push({ value, memories: option.writesTo, step });
  }
  return holdings;
}

export function followData(exercise: Exercise, draft: Draft): DataFlow {
  const { machine, graph } = exercise;
  const holdings = holdingsOf(exercise, draft);
  const violations: Violation[] = [];
  const wanted = new Set<number>();
  const allowedFrom = draft.map(() => 0);
  const nameOf = (step: number): string => placementName(graph, draft[step]);
  const waitUntil = (cycle: number, violation: Violation & { step: number }): void => {
    allowedFrom[violation.step] = Math.max(allowedFrom[violation.step], cycle);
    if (draft[violation.step].start >= cycle) return;
    const message = `${violation.message} It can start in cycle ${cycle} at the earliest.`;
    violations.push({ ...violation, message });
  };

  const sourceOf = (step: number, value: number, operand: number): Holding | undefined => {
    const { unit, readsFrom, table } = draft[step].option;
    const [name, needed] = [nameOf(step), valueName(graph, value)];
    const own = holdings[value].findIndex((holding) => holding.step === step);
    const known = own < 0 ? holdings[value] : holdings[value].slice(0, own);
    if (known.length === 0) {
      violations.push({
        kind: 'unplaced',
        step,
        message: `${name} needs ${needed}, which is not placed yet.`,
      });
      return undefined;
    }
    const source = known.find(({ memories }) => memories & readsFrom[operand]);
    const other = (source ?? known[0]).step;
    if (!source) {
      const held = memoryNames(
        machine,
        known.reduce((mask, { memories }) => mask | memories, 0),
      );
      const message = `${name} needs ${needed}, which is only in ${held}; ${machine.units[unit].name} reads it from ${memoryNames(machine, readsFrom[operand])}. Add a copy, or move one of the two.`;
      violations.push({ kind: 'memory', step, other, message });
      wanted.add(value);
    }
    if (other !== undefined) {
      const ready = endOf(draft[other]);
      const message = `${name} needs ${nameOf(other)}, which is not ready until cycle ${ready}.`;
      const from = Math.max(draft[other].start, ready - table.reads[operand].from);
      waitUntil(from, { kind: 'operand', step, other, message });
    }
    return source;
  };
  const sources = draft.map((each, step) =>
    operandsOf(graph, each).map((value, operand) => sourceOf(step, value, operand)),
  );

  const finals = new Set<number>();
  const precedes: DataFlow['precedes'] = [];
  const spare = (step: number, overwrites: number[]): void =>
    draft.forEach(({ start, option: { table } }: PlannedOperation, other) =>
      sources[other].forEach((source, operand) => {
        if (other === step || !source || source.step !== undefined) return;
        if (!overwrites.includes(source.value)) return;
        precedes.push([other, step]);
        // The second product of a pair is issued after the first, even within one cycle.
        const issued = start + Number(table.part?.startsWith('follow') ?? false);
        const read = start + table.reads[operand].to - draft[step].option.table.write!.from;
        const message = `${nameOf(step)} overwrites ${valueName(graph, source.value)} before ${nameOf(other)} has read it.`;
        waitUntil(Math.max(issued, read), { kind: 'overwrite', step, other, message });
      }),
    );
  graph.tasks.forEach(({ output, opcode, after }, task) => {
    const written = holdings[graph.inputs.length + task];
    if (written.length === 0) return;
    const final = output && written.find(({ memories }) => !(output.homes & ~memories))?.step;
    if (output && final === undefined) wanted.add(written[0].value);
    if (final !== undefined) {
      finals.add(final);
      spare(final, output!.overwrites);
    }
    const loads =
      opcode === 'load' ? after.filter((each) => graph.tasks[each].opcode === 'load') : [];
    for (const { step: other } of loads.flatMap((each) => holdings[graph.inputs.length + each])) {
      const step = written[0].step!;
      const message = `${nameOf(step)} must enter the shifter after ${nameOf(other!)}.`;
      waitUntil(endOf(draft[other!]), { kind: 'operand', step, other, message });
    }
  });
  const copies = [...wanted].map((value) => ({ value, routing: true }));
  return { violations, sources, copies, finals, allowedFrom, precedes };
}
