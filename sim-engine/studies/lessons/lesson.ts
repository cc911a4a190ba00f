// A lesson file, version 1.
import * as z from 'zod/mini';
import { InputError, quote } from '../../base';
import { HEADER, parseJson, resolve, validateFile } from '../../designs';
import { parseLink } from '../links/link';
import { MAX_LINK_CHARACTERS } from '../links/query';
import { MAX_EXPRESSION_CHARACTERS, parseExpression, placesIn } from './expression';
import { READING_NAMES } from './readings';

const FORMAT = { name: 'ladderscope-lesson', version: 1, what: 'The lesson', kind: 'a lesson' };
export const MAX_LESSON_BYTES = 1_000_000;

const upTo = (length: number): z.ZodMiniString<string> =>
  z.string().check(z.minLength(1), z.maxLength(length));
const listOf = <T extends z.ZodMiniType>(item: T, most: number): z.ZodMiniArray<T> =>
  z.array(item).check(z.minLength(1), z.maxLength(most));
const [expression, sentence] = [upTo(MAX_EXPRESSION_CHARACTERS), upTo(2000)];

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

const stepSchema = z.strictObject({
  title: upTo(100),
  text: listOf(sentence, 20),
  /** A link to Explore, Edit or Export. Without one, the workbench stays as it is. */
  link: z.optional(upTo(MAX_LINK_CHARACTERS)),
  /** Parameters by name, `scalar` or `point`. */
  controls: z.optional(listOf(upTo(100), 10)),
  /** Shows the curve's points. */
  plot: z.optional(z.boolean()),
  question: z.optional(questionSchema),
  /** Read as the step is completed, for later steps. */
  remember: z.optional(z.record(z.string().check(z.regex(/^[a-z]\w*$/i)), expression)),
});

const lessonSchema = z.strictObject({
  ...HEADER,
  id: z.string().check(z.regex(/^[\w-]{1,60}$/, 'it must be up to 60 letters, digits and hyphens')),
  title: upTo(100),
  summary: sentence,
  minutes: z.optional(z.int().check(z.minimum(1), z.maximum(600))),
  steps: listOf(stepSchema, 100),
});

export type Lesson = z.infer<typeof lessonSchema>;
export type LessonStep = z.infer<typeof stepSchema>;
export type Question = z.infer<typeof questionSchema>;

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

function checkStep({ text, link, question, remember = {} }: LessonStep, known: Set<string>): void {
  const { ask = '', needs = [], answer, choices = [], hint = '', why = '' } = question ?? {};
  if (link) checkLink(link);
  if (question && needs.length + choices.length === 0 && !answer)
    throw new InputError('Its question has no answer, choices or needs.');
  if (answer && choices.length > 0)
    throw new InputError('Its question has both an answer and choices.');
  if (choices.length > 0 && !choices.some(({ when }) => when))
    throw new InputError('None of its choices has a "when".');
  const taken = Object.keys(remember).find((name) => READING_NAMES.includes(name));
  if (taken)
    throw new InputError(`It cannot remember ${quote(taken)}: that is the name of a reading.`);

  const check = (source: string): void => {
    const unknown = parseExpression(source).names.find((name) => !known.has(name));
    if (unknown)
      throw new InputError(
        `${quote(unknown)} is neither a reading nor remembered by an earlier step.`,
      );
  };
  const prose = [
    ...text,
    link ?? '',
    ask,
    hint,
    ...needs.map(({ or }) => or),
    ...choices.map((each) => each.text),
  ];
  [
    ...prose.flatMap(placesIn),
    ...needs.map(({ that }) => that),
    ...choices.flatMap(({ when }) => when ?? []),
    ...(answer ? [answer] : []),
    ...Object.values(remember),
  ].forEach(check);
  for (const name of Object.keys(remember)) known.add(name);
  placesIn(why).forEach(check);
}

export function validateLesson(json: unknown): Lesson {
  const lesson = validateFile(FORMAT, lessonSchema, json);
  if (!lesson.steps[0].link) throw new InputError('The first step needs a link.');
  const known = new Set(READING_NAMES);
  lesson.steps.forEach((step, i) => {
    try {
      checkStep(step, known);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`Step ${i + 1}, ${quote(step.title)}: ${error.message}`);
    }
  });
  return lesson;
}

export const parseLesson = (bytes: Uint8Array): Lesson =>
  validateLesson(parseJson(bytes, FORMAT.what, MAX_LESSON_BYTES));
