// Holds a student's answer to the run that is on the workbench.
import { InputError, quote, unlessRefused } from '../../base';
import { parseHex } from '../../math';
import {
  evaluate,
  numeric,
  parseExpression,
  tidy,
  type Lookup,
  type ExpressionValue,
} from './expression';
import type { Question, LessonStep } from './lesson';
import { fillText, figuresFrom } from './text';

export type AnswerJudgement =
  | { right: true; remembered: Record<string, ExpressionValue> }
  /** Without a reason, the answer is simply wrong. */
  | { right: false; reason?: string };

/** As people type a number: grouped in thousands, with a decimal comma, with a unit, or after 0x. */
export function parseAnswer(typed: string, hex = false): ExpressionValue {
  if (hex || /^\s*0x/i.test(typed)) return tidy(parseHex(typed, 'The answer', 'answer'));
  const bare = typed
    .replace(/[\s_'’]/g, '')
    .replace('−', '-')
    .replace(/(?<=\d)([%×]|[a-zµ]+)\.?$/i, '');
  const plain = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(bare)
    ? bare.replaceAll(',', '')
    : bare.replace(',', '.');
  if (!/^-?(\d+\.?\d*|\.\d+)$/.test(plain) || /^\s*\d+[a-f]\s*$/i.test(typed))
    throw new InputError(
      `${quote(typed)} is not a decimal number. For hexadecimal, begin with 0x.`,
    );
  return Number(plain);
}

function isRight(
  { answer, within = 0, hex, choices }: Question,
  given: string,
  lookup: Lookup,
): boolean {
  if (choices) {
    if (given === '') throw new InputError('Choose an answer.');
    const { when } = choices[Number(given)];
    return when !== undefined && Boolean(evaluate(when, lookup));
  }
  if (answer === undefined) return true;
  if (given.trim() === '') throw new InputError('Type an answer.');
  const [typed, expected] = [parseAnswer(given, hex), evaluate(answer, lookup)];
  if (typeof typed === 'bigint' || typeof expected === 'bigint') return typed === expected;
  return Math.abs(numeric(typed) - numeric(expected)) <= within;
}

/** `given` is what was typed, or the number of a choice from 0. */
export function judgeAnswer(
  { question, remember = {} }: LessonStep,
  given: string,
  lookup: Lookup,
): AnswerJudgement {
  try {
    const unmet = question?.needs?.find(({ that }) => !evaluate(that, lookup));
    if (unmet) return { right: false, reason: fillText(unmet.or, figuresFrom(lookup)) };
    if (question && !isRight(question, given, lookup)) return { right: false };
    const values = Object.entries(remember).map(([name, source]) => [
      name,
      evaluate(source, lookup),
    ]);
    return { right: true, remembered: Object.fromEntries(values) };
  } catch (error) {
    if (error instanceof InputError) return { right: false, reason: error.message };
    throw error;
  }
}

/** The first of a step's claims that the run does not bear out. */
export const brokenClaim = ({ claims }: LessonStep, lookup: Lookup): string | undefined =>
  claims?.find((claim) => !unlessRefused(() => evaluate(claim, lookup)));

/** Whether its verdict, or what it remembers, reads anything. A question may be about a module that is refused. */
export function readsWorkbench({ question, remember = {} }: LessonStep): boolean {
  const { needs = [], answer, choices = [] } = question ?? {};
  return [
    answer,
    ...needs.map(({ that }) => that),
    ...choices.map(({ when }) => when),
    ...Object.values(remember),
  ].some((source) => source && parseExpression(source).uses.length > 0);
}
