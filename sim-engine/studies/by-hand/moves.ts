// The changes that a person can make to a draft, and the cycles in which a step fits.
import { memoise } from '../../base';
import {
  operandsOf,
  optionsOf,
  type Option,
  type PlannedOperation,
  type Work,
} from '../../compile';
import { endOf, type Draft, type Exercise } from './exercise';
import type { Violation } from './findings';
import { judgeSchedule, type Judgement } from './judge';

/** What is being moved: the draft's step number `index`, or a new one if that is its length. */
export interface Grip {
  exercise: Exercise;
  draft: Draft;
  index: number;
  work: Work;
  /** Every step that starts no earlier goes along, by as many cycles. */
  pushes?: boolean;
}

export interface Moved {
  draft: Draft;
  judgement: Judgement;
}

/** These are mended by placing something else, not by moving the step that has them. */
const AWAITING: Violation['kind'][] = ['unplaced', 'memory', 'store', 'partner'];

export function unitsFor({ graph }: Exercise, work: Work): number[] {
  return [...new Set(optionsOf(graph, work).map(({ unit }) => unit))];
}

/** On a chained machine there is no choice: the way follows from the rest of the cycle. */
export function waysOn({ machine, graph }: Exercise, work: Work, unit: number): Option[] {
  const ways = optionsOf(graph, work).filter((option) => option.unit === unit);
  return machine.sequencer.issue === 'chained' ? ways.slice(0, 1) : ways;
}

const goesAlong = ({ draft, index, pushes }: Grip, step: PlannedOperation): boolean =>
  !!pushes && index < draft.length && step.start >= draft[index].start;

const clashes = ({ violations }: Judgement, index: number): number =>
  violations.filter(
    ({ kind, step, other }) => (step === index || other === index) && !AWAITING.includes(kind),
  ).length;

const faults = ({ violations }: Judgement): number =>
  violations.filter(({ kind }) => !AWAITING.includes(kind)).length;

const faultsBefore = memoise(({ exercise, draft }: Grip) => faults(judgeSchedule(exercise, draft)));

/** It must not take a register or a port from a third step either. */
const fits = (grip: Grip, { judgement }: Moved): boolean =>
  clashes(judgement, grip.index) === 0 && faults(judgement) <= faultsBefore(grip);

/** Of the unit's ways it takes the one that leaves least to mend, and by choice the one that it had. */
export function moveTo(grip: Grip, unit: number, start: number): Moved {
  const { exercise, draft, index, work } = grip;
  const old: PlannedOperation | undefined = draft[index];
  const moved = draft.map((step) =>
    goesAlong(grip, step) ? { ...step, start: step.start + start - old.start } : step,
  );
  const ways = waysOn(exercise, work, unit).toSorted(
    (a, b) => Number(b === old?.option) - Number(a === old?.option),
  );
  const tried = ways.map((option): Moved => {
    const next = moved.toSpliced(index, 1, {
      value: work.value,
      routing: work.routing,
      option,
      start,
    });
    return { draft: next, judgement: judgeSchedule(exercise, next) };
  });
  const cost = ({ judgement }: Moved): number =>
    (clashes(judgement, index) > 0 ? draft.length : 0) +
    judgement.violations.length +
    judgement.copies.length;
  return tried.reduce((best, each) => (cost(each) < cost(best) ? each : best));
}

/** The cycles in which some other step stops being in the way, in order. */
function openings(grip: Grip, unit: number): number[] {
  const { exercise, draft, index, work } = grip;
  const cycles = new Set([0]);
  const others = draft.filter((step, i) => i !== index && !goesAlong(grip, step));
  for (const { claims, table } of waysOn(exercise, work, unit)) {
    for (const other of others) {
      const { start, option } = other;
      const { reads, partnerAt = 0 } = option.table;
      cycles
        .add(start)
        .add(start + 1)
        .add(start + partnerAt);
      cycles.add(endOf(other)).add(endOf(other) + exercise.machine.sequencer.fetch);
      for (const { from } of table.reads) cycles.add(endOf(other) - from);
      for (const { from, to } of reads)
        cycles.add(start + from).add(start + to - (table.write?.from ?? 0));
      for (const mine of claims) {
        for (const { resource, to } of option.claims)
          if (resource === mine.resource) cycles.add(start + to - mine.from);
      }
    }
  }
  // Nothing fits before its operands have begun, and in a long block that rules most cycles out.
  const operands = operandsOf(exercise.graph, work);
  const producers = others.filter(({ value, routing }) => !routing && operands.includes(value));
  const first = Math.max(0, ...producers.map(({ start }) => start));
  return [...cycles].filter((cycle) => cycle >= first).sort((a, b) => a - b);
}

function firstFitting(grip: Grip, unit: number, cycles: number[]): Moved | undefined {
  for (const cycle of cycles) {
    const moved = moveTo(grip, unit, cycle);
    if (fits(grip, moved)) return moved;
  }
  return undefined;
}

/** The nearest opening before or after `cycle` in which the step fits. */
export function nextFit(
  grip: Grip,
  unit: number,
  cycle: number,
  direction: 1 | -1,
): Moved | undefined {
  const beyond = openings(grip, unit).filter((each) => (each - cycle) * direction > 0);
  return firstFitting(grip, unit, direction > 0 ? beyond : beyond.reverse());
}

/** If its readers start too early for any place, it goes where it would fit without them. */
export function earliestFit(grip: Grip, unit: number): Moved | undefined {
  const { index } = grip;
  const fitting = nextFit(grip, unit, -1, 1);
  if (fitting) return fitting;
  for (const cycle of openings(grip, unit)) {
    const { draft, judgement } = moveTo(grip, unit, cycle);
    const violations = judgement.violations.filter(
      ({ kind, other }) => kind !== 'operand' || other !== index,
    );
    if (fits(grip, { draft, judgement: { ...judgement, violations } })) return { draft, judgement };
  }
  return undefined;
}

/** Within `reach` cycles it goes to where it fits and cannot start a cycle earlier. */
export function snapTo(grip: Grip, unit: number, cycle: number, reach: number): Moved {
  const near = openings(grip, unit)
    .filter((each) => Math.abs(each - cycle) <= reach)
    .sort((a, b) => Math.abs(a - cycle) - Math.abs(b - cycle));
  for (const each of near) {
    const moved = moveTo(grip, unit, each);
    if (fits(grip, moved) && (each === 0 || !fits(grip, moveTo(grip, unit, each - 1))))
      return moved;
  }
  return moveTo(grip, unit, cycle);
}

/** On the unit where it leaves least to mend and ends first; after all else if it fits nowhere. */
export function placeSoonest(grip: Grip): Moved {
  const { exercise, draft, index, work } = grip;
  const units = unitsFor(exercise, work);
  const troubles = ({ judgement }: Moved): number => judgement.violations.length;
  const [best] = units
    .flatMap((unit) => earliestFit(grip, unit) ?? [])
    .sort((a, b) => troubles(a) - troubles(b) || endOf(a.draft[index]) - endOf(b.draft[index]));
  return best ?? moveTo(grip, units[0], judgeSchedule(exercise, draft).cycles);
}
