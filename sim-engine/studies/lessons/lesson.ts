// A lesson file. Version 2 adds to a step what a walk-through needs, and holds the workbench to it.
import * as z from 'zod/mini';
import { InputError, quote, within } from '../../base';
import { FILE_NAME, HEADER, parseJson, resolve, validateFile } from '../../designs';
import { parseLink } from '../links/link';
import { MAX_LINK_CHARACTERS } from '../links/query';
import { MAX_EXPRESSION_CHARACTERS, parseExpression, placesIn } from './expression';
import { FIRST_READING_NAMES, READING_NAMES } from './readings';

const FORMAT = { name: 'ladderscope-lesson', version: 2, what: 'The lesson', kind: 'a lesson' };
export const MAX_LESSON_BYTES = 1_000_000;

const upTo = (length: number): z.ZodMiniString<string> =>
  z.string().check(z.minLength(1), z.maxLength(length));
const listOf = <T extends z.ZodMiniType>(item: T, most: number): z.ZodMiniArray<T> =>
  z.array(item).check(z.minLength(1), z.maxLength(most));
const [word, expression, sentence] = [upTo(100), upTo(MAX_EXPRESSION_CHARACTERS), upTo(2000)];

const questionSchema = z.strictObject({
  ask: sentence,
  /** What must hold on the workbench. A question with nothing else is a task. */
  needs: z.optional(listOf(z.strictObject({ that: expression, or: sentence }), 10)),
  answer: z.optional(expression),
  within: z.optional(z.number().check(z.minimum(0))),
  hex: z.optional(z.boolean()),
  choices: z.optional(listOf(z.strictObject({ text: sentence, when: z.optional(expression) }), 10)),
  hint: z.optional(sentence),
  why: z.optional(sentence),
});

const firstStepSchema = z.strictObject({
  title: upTo(100),
  text: listOf(sentence, 20),
  /** A link to Explore, Edit or Export. Without one, the workbench stays as it is. */
  link: z.optional(upTo(MAX_LINK_CHARACTERS)),
  /** Parameters by name, `curve`, `scalar`, `point`, or an input of the task. */
  controls: z.optional(listOf(word, 10)),
  /** Shows the curve's points. */
  plot: z.optional(z.boolean()),
  question: z.optional(questionSchema),
  /** Read as the step is completed, for later steps. */
  remember: z.optional(z.record(z.string().check(z.regex(/^[a-z]\w*$/i)), expression)),
});

const showSchema = z.strictObject({
  /** An operation's name, or an opcode for the first of that kind. */
  select: z.optional(word),
  block: z.optional(word),
  /** Without it, the cursor is in a typical pass of the main loop. */
  phase: z.optional(word),
  zoom: z.optional(z.enum(['run', 'phase', 'pass', 'block', 'operation', 'words'])),
  pane: z.optional(word),
  play: z.optional(z.boolean()),
});

const stepSchema = z.strictObject({
  ...firstStepSchema.shape,
  /** What may change on the workbench besides its controls. */
  free: z.optional(listOf(word, 40)),
  /** A file of Verilog that the student can put into the editor of units. */
  module: z.optional(
    z.strictObject({
      name: z.string().check(z.regex(FILE_NAME)),
      lines: z.array(z.string()).check(z.maxLength(1000)),
    }),
  ),
  /** Where the cursor goes. */
  show: z.optional(showSchema),
  /** Regions of the workbench, units, memories and ports. */
  light: z.optional(listOf(word, 40)),
  /** What its text takes to be true of the run. */
  claims: z.optional(listOf(expression, 10)),
});

const lessonSchema = z.strictObject({
  ...HEADER,
  id: z.string().check(z.regex(/^[\w-]{1,60}$/, 'it must be up to 60 letters, digits and hyphens')),
  title: upTo(100),
  summary: sentence,
  minutes: z.optional(z.int().check(z.minimum(1), z.maximum(600))),
  steps: listOf(stepSchema, 100),
});

const firstLessonSchema = z.strictObject({
  ...lessonSchema.shape,
  steps: listOf(firstStepSchema, 100),
});

export type Lesson = z.infer<typeof lessonSchema>;
export type LessonStep = z.infer<typeof stepSchema>;
export type Question = z.infer<typeof questionSchema>;

export type Showing = z.infer<typeof showSchema>;

/** A lesson that asks nothing. */
export const isWalkThrough = ({ steps }: Lesson): boolean =>
  steps.every(({ question }) => !question);

/** The texts that stay in view once a step is done. */
export function keptTexts({ text, question }: LessonStep): string[] {
  const { ask = '', choices = [], why = '' } = question ?? {};
  return [...text, ask, ...choices.map((each) => each.text), why];
}

/** Every expression that is read before the step is done. */
export function expressionsOf(step: LessonStep): string[] {
  const { text, link = '', question, remember = {}, claims = [] } = step;
  const { ask = '', needs = [], answer, choices = [], hint = '' } = question ?? {};
  const prose = [
    ...text,
    link,
    ask,
    hint,
    ...needs.map(({ or }) => or),
    ...choices.map((each) => each.text),
  ];
  return [
    ...prose.flatMap(placesIn),
    ...needs.map(({ that }) => that),
    ...choices.flatMap(({ when }) => when ?? []),
    ...(answer ? [answer] : []),
    ...Object.values(remember),
    ...claims,
  ];
}

export const describeStep = ({ steps }: Lesson, at: number): string =>
  `Step ${at + 1}, ${quote(steps[at].title)}`;

/** A whole address as Share gives it, or only its query. */
export function splitLink(link: string): { screen: string; query: string } {
  const [, screen = 'explore', query] = /^(?:.*#\/(\w+)\?)?(.*)$/s.exec(link.trim())!;
  return { screen, query };
}

function checkLink(link: string): void {
  const { screen, query } = splitLink(link);
  if (!['explore', 'edit', 'export'].includes(screen))
    throw new InputError('Its link must be to Explore, Edit or Export.');
  if (placesIn(query).length === 0) resolve(parseLink(query).configuration);
}

function checkStep(step: LessonStep, known: Set<string>, readings: string[]): void {
  const { link, question, remember = {} } = step;
  const { needs = [], answer, choices = [], why = '' } = question ?? {};
  if (link) checkLink(link);
  if (question && needs.length + choices.length === 0 && !answer)
    throw new InputError('Its question has no answer, choices or needs.');
  if (answer && choices.length > 0)
    throw new InputError('Its question has both an answer and choices.');
  if (choices.length > 0 && !choices.some(({ when }) => when))
    throw new InputError('None of its choices has a "when".');
  const taken = Object.keys(remember).find((name) => readings.includes(name));
  if (taken)
    throw new InputError(`It cannot remember ${quote(taken)}: that is the name of a reading.`);

  const check = (source: string): void => {
    const unknown = parseExpression(source).uses.find(({ name }) => !known.has(name));
    if (unknown)
      throw new InputError(
        `${quote(unknown.name)} is neither a reading nor remembered by an earlier step.`,
      );
  };
  expressionsOf(step).forEach(check);
  for (const name of Object.keys(remember)) known.add(name);
  placesIn(why).forEach(check);
}

const readingsOf = ({ version }: Lesson): string[] =>
  version === 1 ? FIRST_READING_NAMES : READING_NAMES;

export function validateLesson(json: unknown): Lesson {
  const lesson: Lesson =
    (json as Partial<Lesson> | null)?.version === 1
      ? validateFile({ ...FORMAT, version: 1 }, firstLessonSchema, json)
      : validateFile(FORMAT, lessonSchema, json);
  if (!lesson.steps[0].link) throw new InputError('The first step needs a link.');
  const known = new Set(readingsOf(lesson));
  lesson.steps.forEach((step, at) =>
    within(describeStep(lesson, at), () => checkStep(step, known, readingsOf(lesson))),
  );
  return lesson;
}

export const parseLesson = (bytes: Uint8Array): Lesson =>
  validateLesson(parseJson(bytes, FORMAT.what, MAX_LESSON_BYTES));
