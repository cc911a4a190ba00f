// Work that cannot run yet, and so is in no configuration. The browser keeps it, in version 1 of
// this form. Each piece names what was running when it was left, and comes back only beside that.
import * as z from 'zod/mini';
import type { Plan } from '../../../sim-engine/compile';
import { sameProcessor, schedulesSchema, type Schedules } from '../../../sim-engine/designs';
import { isUnsaved, recall, store } from '../../session/workspace/storage';

const STORAGE_KEY = 'ladderscope.v1.unfinished';
const MOST_PIECES = 30;

const planSchema = schedulesSchema.shape.blocks.def.valueType;
const shelfSchema = z.object({
  /** The block that was last on screen. */
  block: z.optional(z.string()),
  schedules: z.array(
    z.object({
      for: schedulesSchema.shape.for,
      block: z.string(),
      running: planSchema,
      draft: planSchema,
    }),
  ),
  programs: z.array(
    z.object({
      design: z.string(),
      curve: z.string(),
      running: z.optional(z.string()),
      draft: z.string(),
    }),
  ),
});

type Shelf = z.infer<typeof shelfSchema>;
export type ScheduleSubject = { for: Schedules['for']; block: string; running: Plan };
export type ProgramSubject = { design: string; curve: string; running?: string };

/** Serves while storage is blocked, full or damaged, until the page closes. */
let unsaved: Shelf | undefined;

const parse = (text: string): Shelf => shelfSchema.parse(JSON.parse(text));

const load = (): Shelf => unsaved ?? recall(STORAGE_KEY, parse) ?? { schedules: [], programs: [] };

function save(change: Partial<Shelf>): void {
  const shelf = { ...load(), ...change };
  store(STORAGE_KEY, JSON.stringify(shelf));
  unsaved = isUnsaved() ? shelf : undefined;
}

/** A link leaves a first way as `undefined`, where a plan from the compiler has no entry. */
export const samePlan = (a: Plan, b: Plan): boolean =>
  a.length === b.length &&
  a.every((row, i) => [0, 1, 2, 3].every((field) => (row[field] ?? 0) === (b[i][field] ?? 0)));

function sameSchedule(a: ScheduleSubject, b: ScheduleSubject): boolean {
  try {
    return a.block === b.block && samePlan(a.running, b.running) && sameProcessor(a.for, b.for);
  } catch {
    // It is of a design that this release does not have.
    return false;
  }
}

const sameProgram = (a: ProgramSubject, b: ProgramSubject): boolean =>
  a.design === b.design && a.curve === b.curve && a.running === b.running;

export const lastBlock = (): string | undefined => load().block;
export const rememberBlock = (block: string): void => save({ block });

export function unfinishedSchedule(subject: ScheduleSubject): Plan | undefined {
  return load().schedules.find((each) => sameSchedule(each, subject))?.draft;
}

/** Without a draft, it forgets the one that it had. */
export function keepSchedule(subject: ScheduleSubject, draft?: Plan): void {
  const others = load().schedules.filter((each) => !sameSchedule(each, subject));
  save({ schedules: [...(draft ? [{ ...subject, draft }] : []), ...others].slice(0, MOST_PIECES) });
}

export function unfinishedProgram(subject: ProgramSubject): string | undefined {
  return load().programs.find((each) => sameProgram(each, subject))?.draft;
}

export function keepProgram(subject: ProgramSubject, draft?: string): void {
  const others = load().programs.filter((each) => !sameProgram(each, subject));
  const kept = draft === undefined ? others : [{ ...subject, draft }, ...others];
  save({ programs: kept.slice(0, MOST_PIECES) });
}
