// Holds a student's answer to the run that is on the workbench.
import { InputError, quote } from '../../base';
import { parseHex } from '../../math';
import {
  fillPlaces,
  numeric,
  parseExpression,
  tidy,
  type Lookup,
  type ExpressionValue,
} from './expression';
import type { Question, LessonStep } from './lesson';

export type AnswerJudgement =
  | { right: true; remembered: Record<string, ExpressionValue> }
  /** Without a reason, the answer is simply wrong. */
  | { right: false; reason?: string };

const evaluate = (source: string, lookup: Lookup): ExpressionValue =>
  parseExpression(source).evaluate(lookup);

function show(value: ExpressionValue): string {
  if (typeof value === 'bigint') return `0x${value.toString(16)}`;
  if (typeof value !== 'number') return String(value);
  return value.toLocaleString('en-US', {
    maximumFractionDigits: Math.abs(value) < 10 ? 2 : Math.abs(value) < 100 ? 1 : 0,
  });
}

/** A text with its values in place. One that cannot be read just now shows as an ellipsis. */
export function fillText(text: string, lookup: Lookup): string {
  return fillPlaces(text, (source) => {
    try {
      return show(evaluate(source, lookup));
    } catch (error) {
      if (error instanceof InputError) return '…';
      throw error;
    }
  });
}

export const fillLink = (link: string, lookup: Lookup): string =>
  fillPlaces(link, (source) => encodeURIComponent(String(evaluate(source, lookup))));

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
    if (unmet) return { right: false, reason: fillText(unmet.or, lookup) };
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
