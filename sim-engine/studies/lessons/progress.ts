// How far someone is in one lesson, as the browser keeps it. Version 1.
import * as z from 'zod/mini';
import type { ExpressionValue } from './expression';

export interface LessonProgress {
  /** The step in view, from 0. */
  step: number;
  /** The answer that completed each step, in order. */
  answers: string[];
  memory: Record<string, ExpressionValue>;
}

export const NO_PROGRESS: LessonProgress = { step: 0, answers: [], memory: {} };

const wide = z.pipe(
  z.strictObject({ hex: z.string().check(z.regex(/^[\da-f]+$/)) }),
  z.transform(({ hex }) => BigInt(`0x${hex}`)),
);

const storedSchema = z.object({
  version: z.literal(1),
  step: z.int().check(z.minimum(0)),
  answers: z.array(z.string()),
  memory: z.record(z.string(), z.union([z.number(), z.string(), z.boolean(), wide])),
});

export const formatProgress = (progress: LessonProgress): string =>
  JSON.stringify({ version: 1, ...progress }, (_, value) =>
    typeof value === 'bigint' ? { hex: value.toString(16) } : value,
  );

/** Throws if it is damaged. */
export function parseProgress(text: string): LessonProgress {
  const { step, answers, memory } = storedSchema.parse(JSON.parse(text));
  return { step, answers, memory };
}
