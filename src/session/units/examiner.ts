// Examinations and areas of people's modules. Each is made once, and kept while the tab is open.
import type { Field } from '../../../sim-engine/math';
import type { Resources } from '../../../sim-engine/model';
import { fieldKey, type Findings, type UnitSource } from '../../../sim-engine/designs';
import {
  sourceOf,
  tooSlow,
  UNIT_SECONDS,
  type Examination,
  type Examiner,
  type ToolProgress,
} from '../../../sim-engine/hardware';
import { Store, useStore } from '../../ui/store';
import { isRefusal } from '../workers/thread';
import { quickLane, slowLane, type Job } from '../workers/yosys';

export interface Outcome<T> {
  progress?: ToolProgress;
  value?: T;
  error?: Error;
}

interface Work<T> {
  promise: Promise<T>;
  life: AbortController;
}

const KEPT = 24;
const works = new Map<string, Work<unknown>>();
const outcomes = new Store<Record<string, Outcome<unknown> | undefined>>({});

const keyOf = (work: keyof Examiner, source: UnitSource, field: Field): string =>
  JSON.stringify([work, sourceOf(source), fieldKey(field)]);

function forget(key: string): void {
  works.delete(key);
  delete outcomes.get()[key];
}

function once<T>(
  work: keyof Examiner,
  source: UnitSource,
  field: Field,
  ask: Job<T>['ask'],
): Promise<T> {
  const key = keyOf(work, source, field);
  if (!works.has(key)) {
    const life = new AbortController();
    const note = (outcome: Outcome<T>): void => outcomes.set({ [key]: outcome });
    const limit = { seconds: UNIT_SECONDS[work], error: tooSlow(work) };
    const lane = work === 'area' ? slowLane : quickLane;
    const promise = lane.run({
      ask,
      limit,
      signal: life.signal,
      progress: (progress) => note({ progress }),
    });
    promise.then(
      (value) => note({ value }),
      (error: Error) => {
        // Whatever is no fault of the module's may go better next time.
        if (!isRefusal(error)) works.delete(key);
        note({ error });
      },
    );
    if (works.size >= KEPT) forget(works.keys().next().value!);
    works.set(key, { promise, life });
    note({});
  }
  return works.get(key)!.promise as Promise<T>;
}

export const examiner: Examiner = {
  examine: (source, field) =>
    once('examine', source, field, (remote, report) => remote.examine(source, field, report)),
  area: (source, found: Findings, field) =>
    once('area', source, field, (remote, report) => remote.area(source, found, field, report)),
};

/** It does nothing to work that has ended. */
export function cancel(work: keyof Examiner, source: UnitSource, field: Field): void {
  works.get(keyOf(work, source, field))?.life.abort(new Error('It was cancelled.'));
}

export const useExamination = (
  source: UnitSource,
  field: Field,
): Outcome<Examination> | undefined =>
  useStore(outcomes, (all) => all[keyOf('examine', source, field)]) as
    Outcome<Examination> | undefined;

export const useArea = (source: UnitSource, field: Field): Outcome<Resources> | undefined =>
  useStore(outcomes, (all) => all[keyOf('area', source, field)]) as Outcome<Resources> | undefined;
