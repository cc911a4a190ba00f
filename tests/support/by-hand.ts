// Scheduling by hand, as a person who tries anything would do it.
import fc from 'fast-check';
import { expect } from 'vitest';
import {
  draftOf,
  exercisesOf,
  type Draft,
  type Exercise,
} from '../../sim-engine/studies/by-hand/exercise';
import { verdictOn } from '../../sim-engine/studies/by-hand/judge';
import {
  earliestFit,
  moveTo,
  nextFit,
  placeSoonest,
  unitsFor,
  waysOn,
  type Grip,
} from '../../sim-engine/studies/by-hand/moves';
import { placementName, type Plan, type Work } from '../../sim-engine/compile/plan';
import { buildProcessor, type Processor } from '../../sim-engine/designs/config/processor';
import { jobOf, SEED } from './jobs';
import { core, processorOf } from './simulator';
import { integers, randomVector } from './vectors';

export function open(setup: string) {
  const processor = processorOf(setup);
  const { configuration, curve } = processor;
  const plans = configuration.schedules.blocks;
  const vector = randomVector(curve.id);
  const expectRight = ({ block }: Exercise, plan: Plan, cycles: number): Processor => {
    const schedules = { ...configuration.schedules, blocks: { ...plans, [block.name]: plan } };
    const rebuilt = buildProcessor({ ...configuration, schedules });
    expect(rebuilt.image.schedules.find(({ name }) => name === block.name)!.cycles).toBe(cycles);
    expect(core.run(rebuilt, jobOf(curve, vector)).result).toEqual(integers(vector.result));
    return rebuilt;
  };
  const exercises = exercisesOf(processor);
  const given = (exercise: Exercise): Draft => draftOf(exercise, plans[exercise.block.name]);
  return { processor, plans, exercises, given, expectRight };
}

export const gripOf = (
  exercise: Exercise,
  draft: Draft,
  index: number,
  work: Work = draft[index],
): Grip => ({ exercise, draft, index, work });

/** Anything that the editor lets a person do, and does not keep them from doing wrongly. */
function fiddle(exercise: Exercise, draft: Draft, [kind, which, where, by]: number[]): Draft {
  const index = which % draft.length;
  const grip = gripOf(exercise, draft, index);
  const { start, value } = draft[index];
  const units = unitsFor(exercise, grip.work);
  const unit = units[where % units.length];
  const ways = waysOn(exercise, grip.work, unit);
  const copy = gripOf(exercise, draft, draft.length, {
    value: by % 2 ? value : where % exercise.graph.inputs.length,
    routing: true,
  });
  const moves = [
    () => moveTo(grip, unit, Math.max(0, start + (by % 7) - 3)).draft,
    () => moveTo(grip, unit, draft[by % draft.length].start).draft,
    () => moveTo({ ...grip, pushes: true }, unit, start + 1 + (by % 40)).draft,
    () => earliestFit(grip, unit)?.draft,
    () => nextFit(grip, unit, start, by % 2 ? 1 : -1)?.draft,
    () => draft.with(index, { ...draft[index], option: ways[by % ways.length] }),
    () => (draft[index].routing ? draft.toSpliced(index, 1) : undefined),
    () => (draft.some(({ routing }) => routing) ? placeSoonest(copy).draft : undefined),
  ];
  return moves[kind % moves.length]() ?? draft;
}

export function expectOwnSchedulesValid(setup: string): void {
  const { processor, plans, exercises, given, expectRight } = open(setup);
  const own = processor.image.schedules.filter(({ name }) => !name.startsWith('check-'));
  expect(exercises).toHaveLength(own.length);
  for (const exercise of exercises) {
    const { name, role } = exercise.block;
    const { violations, plan, cycles } = verdictOn(exercise, given(exercise).toReversed(), plans);
    expect(violations, name).toEqual([]);
    expect(cycles).toBe(processor.image.schedules.find((each) => each.name === name)!.cycles);
    if (role !== 'other') expectRight(exercise, plan!, cycles);
  }
}

/**
 * Walks from valid schedule to valid schedule. Each must run to the vector's point, and every other
 * must be explained by a rule, and not left to the compiler. Returns where each walk ended.
 */
export function walkSchedules(setup: string, numRuns: number): Processor[] {
  const { processor, plans, exercises, given, expectRight } = open(setup);
  const seen = { valid: 0, invalid: 0 };
  const ends: Processor[] = [];
  const change = fc.array(fc.noBias(fc.nat(9999)), { minLength: 4, maxLength: 4 });
  const walk = fc.property(
    fc.constantFrom(...exercises.filter(({ graph }) => graph.tasks.length > 3)),
    fc.array(change, { minLength: 20, maxLength: 20 }),
    (exercise, changes) => {
      let [draft, reached] = [given(exercise), processor];
      for (const each of changes) {
        const next = fiddle(exercise, draft, each);
        if (next === draft) continue;
        const { plan, cycles, violations } = verdictOn(exercise, next, plans);
        for (const { step, other, message } of violations) {
          expect(message).not.toMatch(/saved schedule|undefined|NaN/);
          for (const named of [step, other].filter((one) => one !== undefined))
            expect(message).toContain(
              placementName(exercise.graph, { ...next[named], routing: false }),
            );
        }
        seen[plan ? 'valid' : 'invalid']++;
        if (plan) [draft, reached] = [next, expectRight(exercise, plan, cycles)];
      }
      ends.push(reached);
    },
  );
  fc.assert(walk, { seed: SEED, numRuns, endOnFailure: true });
  expect(Math.min(seen.valid, seen.invalid)).toBeGreaterThan(numRuns);
  return ends;
}
