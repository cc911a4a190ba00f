// The arithmetic of a lesson's answers and conditions. It reads values, and can do nothing else.
import { InputError, quote } from '../../base';

/** A bigint only where a number would lose digits. Those can be compared and shown, but not added. */
export type ExpressionValue = number | bigint | string | boolean;
export type Lookup = (name: string, args: ExpressionValue[]) => ExpressionValue;

/** One place where an expression reads a name. */
export interface Use {
  name: string;
  /** Each argument's text, if it is a plain 'text'. */
  args: (string | undefined)[];
  /** The plain text that it is compared with. */
  compared?: { with: string; equal: boolean };
}

export interface Expression {
  uses: Use[];
  evaluate(lookup: Lookup): ExpressionValue;
}

type Term = ((lookup: Lookup) => ExpressionValue) & { text?: string; use?: Use };

export const tidy = (value: ExpressionValue): ExpressionValue =>
  typeof value === 'bigint' && value <= Number.MAX_SAFE_INTEGER ? Number(value) : value;

export function numeric(value: ExpressionValue): number {
  if (typeof value === 'number') return value;
  throw new InputError(`${quote(String(value))} is not a number that can be computed with.`);
}

const strict =
  (apply: (a: number, b: number) => ExpressionValue) =>
  (a: ExpressionValue, b: () => ExpressionValue): ExpressionValue =>
    apply(numeric(a), numeric(b()));

function divisor(value: number): number {
  if (value === 0) throw new InputError('This divides by zero.');
  return value;
}

function noteComparison(sign: string, left: Term, right: Term): void {
  const [use, text] = [left.use ?? right.use, left.text ?? right.text];
  if (use && text !== undefined && (sign === '==' || sign === '!='))
    use.compared = { with: text, equal: sign === '==' };
}

/** From the loosest to the tightest. */
const LEVELS: Record<string, (a: ExpressionValue, b: () => ExpressionValue) => ExpressionValue>[] =
  [
    { or: (a, b) => a || b() },
    { and: (a, b) => a && b() },
    {
      '==': (a, b) => a === b(),
      '!=': (a, b) => a !== b(),
      '<': strict((a, b) => a < b),
      '<=': strict((a, b) => a <= b),
      '>': strict((a, b) => a > b),
      '>=': strict((a, b) => a >= b),
    },
    { '+': strict((a, b) => a + b), '-': strict((a, b) => a - b) },
    {
      '*': strict((a, b) => a * b),
      '/': strict((a, b) => a / divisor(b)),
      '%': strict((a, b) => ((a % divisor(b)) + b) % b),
    },
  ];

export const MAX_EXPRESSION_CHARACTERS = 500;

const TOKEN = /0x[\da-f]+|\d+(?:\.\d+)?|[a-z]\w*|'[^']*'|[=!<>]=|\S/gi;

export function parseExpression(text: string): Expression {
  if (text.length > MAX_EXPRESSION_CHARACTERS)
    throw new InputError(
      `The expression ${quote(text)} is longer than ${MAX_EXPRESSION_CHARACTERS} characters.`,
    );
  const tokens: string[] = text.match(TOKEN) ?? [];
  const uses: Use[] = [];
  let at = 0;
  const fail = (): never => {
    const found = at < tokens.length ? `has ${quote(tokens[at])} out of place` : 'ends too early';
    throw new InputError(`The expression ${quote(text)} ${found}.`);
  };
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;

  function operand(): Term {
    if (take('(')) {
      const inner = level(0);
      return take(')') ? inner : fail();
    }
    for (const [sign, apply] of [
      ['-', (v: ExpressionValue) => -numeric(v)],
      ['not', (v: ExpressionValue) => !v],
    ] as const) {
      if (!take(sign)) continue;
      const inner = sign === 'not' ? level(2) : operand();
      return (lookup) => apply(inner(lookup));
    }
    if (!/^(\w|'.*')/s.test(tokens[at] ?? '')) fail();
    const token = tokens[at++];
    if (token === 'true') return () => true;
    if (token[0] === "'") {
      const text = token.slice(1, -1);
      return Object.assign(() => text, { text });
    }
    if (/^\d/.test(token)) return () => (token.includes('.') ? Number(token) : tidy(BigInt(token)));
    const args: Term[] = [];
    if (take('(')) {
      do args.push(level(0));
      while (take(','));
      if (!take(')')) fail();
    }
    const use = { name: token, args: args.map(({ text }) => text) };
    uses.push(use);
    const read: Term = (lookup) => {
      const values = args.map((arg) => arg(lookup));
      return tidy(lookup(token, values));
    };
    return Object.assign(read, { use });
  }

  function level(depth: number): Term {
    if (depth === LEVELS.length) return operand();
    let term = level(depth + 1);
    while (Object.hasOwn(LEVELS[depth], tokens[at])) {
      const [left, sign, right] = [term, tokens[at++], level(depth + 1)];
      noteComparison(sign, left, right);
      term = (lookup) => LEVELS[depth][sign](left(lookup), () => right(lookup));
    }
    return term;
  }

  const whole = level(0);
  return at < tokens.length ? fail() : { uses, evaluate: whole };
}

export const evaluate = (source: string, lookup: Lookup): ExpressionValue =>
  parseExpression(source).evaluate(lookup);

const PLACE = /\{([^{}]*)\}/g;

/** The expressions between braces in a text. */
export const placesIn = (text: string): string[] =>
  [...text.matchAll(PLACE)].map(([, inner]) => inner);

export const fillPlaces = (text: string, fill: (expression: string) => string): string =>
  text.replace(PLACE, (_, inner) => fill(inner));
