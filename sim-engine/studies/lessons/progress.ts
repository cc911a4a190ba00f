// How far someone is in one lesson. It is plain JSON, as the browser keeps it.
import * as z from 'zod/mini';
import type { ExpressionValue } from './expression';
import { keptTexts, type Lesson, type LessonStep } from './lesson';
import { lookupIn, type Live } from './readings';
import { figuresFrom, keepFigures } from './text';

const step = z.int().check(z.minimum(0));
const wide = z.strictObject({ hex: z.string().check(z.regex(/^[\da-f]+$/)) });
const memory = z.record(z.string(), z.union([z.number(), z.string(), z.boolean(), wide]));

/** What a person has typed or chosen at a step, and the link to their workbench there. */
const attemptSchema = z.object({
  /** The fingerprint of the step. Version 1 kept only the answer. */
  of: z.optional(z.string()),
  answer: z.string(),
  workbench: z.optional(z.string()),
  /** Each expression in the step's texts, and what it read as the step was completed. */
  figures: z.optional(z.array(z.tuple([z.string(), z.string()]))),
});

const progressSchema = z.object({
  version: z.literal(2),
  /** The step in view, from 0. */
  step,
  done: z.array(attemptSchema),
  /** At the step after those that are done. */
  open: z.optional(attemptSchema),
  memory,
});

const firstSchema = z.object({ version: z.literal(1), step, answers: z.array(z.string()), memory });

export type LessonProgress = z.infer<typeof progressSchema>;
type Attempt = z.infer<typeof attemptSchema>;

export const NO_PROGRESS: LessonProgress = { version: 2, step: 0, done: [], memory: {} };

/** Both throw if it is damaged. */
export const validateProgress = (json: unknown): LessonProgress => progressSchema.parse(json);

export function parseFirstProgress(text: string): LessonProgress {
  const { answers, ...rest } = firstSchema.parse(JSON.parse(text));
  return { ...rest, version: 2, done: answers.map((answer) => ({ answer })) };
}

/** FNV-1a of what an answer depends on. A step's title, text and hint can be corrected freely. */
function fingerprint({ link, question, remember }: LessonStep): string {
  const { ask, needs, answer, within, hex, choices } = question ?? {};
  const asked = [ask, needs?.map(({ that }) => that), answer, within, hex];
  const offered = choices?.map(({ text, when }) => [text, when]);
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify([link, asked, offered, remember]))
    hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The part of some progress that belongs to this lesson: up to the first step that has changed since. */
export function progressFor({ steps }: Lesson, kept: LessonProgress): LessonProgress {
  const fitting = (attempt: Attempt | undefined, at: number): Attempt | undefined => {
    const of = steps[at] && fingerprint(steps[at]);
    return attempt && of && (attempt.of ?? of) === of ? { ...attempt, of } : undefined;
  };
  const attempts = [...kept.done, kept.open].map(fitting);
  const end = attempts.includes(undefined) ? attempts.indexOf(undefined) : attempts.length;
  const done = attempts.slice(0, Math.min(end, kept.done.length)) as Attempt[];
  const names = steps.slice(0, done.length).flatMap(({ remember = {} }) => Object.keys(remember));
  return {
    ...kept,
    step: Math.min(kept.step, done.length, steps.length - 1),
    done,
    open: end > done.length ? attempts.at(-1) : undefined,
    memory: Object.fromEntries(
      Object.entries(kept.memory).filter(([name]) => names.includes(name)),
    ),
  };
}

export function memoryOf({ memory }: LessonProgress): Record<string, ExpressionValue> {
  return Object.fromEntries(
    Object.entries(memory).map(([name, value]) => [
      name,
      typeof value === 'object' ? BigInt(`0x${value.hex}`) : value,
    ]),
  );
}

interface Completion extends Pick<Attempt, 'answer' | 'workbench'> {
  remembered: Record<string, ExpressionValue>;
  live: Live;
}

/** Marks the next step as done, with its figures as they are in this run, whatever runs later. */
export function completeStep(
  { steps }: Lesson,
  progress: LessonProgress,
  { remembered, live, ...attempt }: Completion,
): LessonProgress {
  const completed = steps[progress.done.length];
  const stored = Object.entries(remembered).map(([name, value]) => [
    name,
    typeof value === 'bigint' ? { hex: value.toString(16) } : value,
  ]);
  const lookup = lookupIn({ ...memoryOf(progress), ...remembered }, live);
  const figures = keepFigures(keptTexts(completed), figuresFrom(lookup));
  return {
    ...progress,
    done: [...progress.done, { ...attempt, of: fingerprint(completed), figures }],
    open: undefined,
    memory: { ...progress.memory, ...Object.fromEntries(stored) },
  };
}
