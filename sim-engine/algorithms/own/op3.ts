// The three-operand text of the Explicit-Formulas Database: one `name = right-hand side` a line.
import { quote } from '../../base';
import type { FieldOperations } from '../../math';

export const FORMULA_LIMITS = { characters: 30_000, operations: 500, exponent: 16n };

/** A name, or a whole number. */
export type TypedOperand = string | bigint;

export interface TypedLine {
  line: number;
  name: string;
  /** A copy has `=` and one operand. −v is 0 − v. */
  operator: '+' | '-' | '*' | '/' | '^' | '=';
  operands: TypedOperand[];
}

export interface FormulaProblem {
  /** Absent if it concerns the formula as a whole. */
  line?: number;
  message: string;
}

export type Bindings = Map<string, bigint>;

const NAME = String.raw`[A-Za-z]\w{0,31}`;
const NUMBER = String.raw`0[xX][\da-fA-F]+|\d+`;
const OPERAND = `(${NAME}|-?(?:${NUMBER}))`;
const ASSIGNMENT = new RegExp(String.raw`^(${NAME})\s*:?=\s*(.*)$`);
const BINARY = new RegExp(String.raw`^${OPERAND}\s*([-+*/^])\s*${OPERAND}$`);
const UNARY = new RegExp(String.raw`^(-?)\s*(${NAME}|${NUMBER})$`);
const SUMMARY = /^(compute|source|assume|parameter|appliesto|unified)\s+[^=\s]/;

/** What typeset pages and other languages have in place of the database's signs. */
const SPELLINGS: [RegExp, string][] = [
  [/[−–]/g, '-'],
  [/\*\*/g, '^'],
  [/[·×⋅]/g, '*'],
  [/²/g, '^2'],
  [/³/g, '^3'],
  [/⁴/g, '^4'],
  [/(#|\/\/).*/, ''],
];

function toOperand(text: string): TypedOperand {
  if (/^[A-Za-z]/.test(text)) return text;
  return text.startsWith('-') ? -BigInt(text.slice(1)) : BigInt(text);
}

/** A string says what is wrong. */
function parseStatement(text: string): Omit<TypedLine, 'line'> | string {
  if (SUMMARY.test(text))
    return 'This is from the database’s summary of a formula. Paste its three-operand code, the .op3 file.';
  const [, name, right] = ASSIGNMENT.exec(text) ?? [];
  if (!name) return `${quote(text)} is not of the form name = a*b.`;
  if (!right) return `Nothing is assigned to ${name}.`;
  const [, sign, only] = UNARY.exec(right) ?? [];
  if (only) {
    const operand = toOperand(only);
    return sign
      ? { name, operator: '-', operands: [0n, operand] }
      : { name, operator: '=', operands: [operand] };
  }
  const [, first, operator, second] = BINARY.exec(right) ?? [];
  if (!operator)
    return `${quote(right)} is not one operation. Write a*b, a+b, a-b, a^2, 3*a, -a, 1/a or a, each on a line of its own.`;
  const operands = [first, second].map(toOperand);
  const exponent = operands[1];
  if (
    operator === '^' &&
    (typeof exponent === 'string' || exponent < 2n || exponent > FORMULA_LIMITS.exponent)
  )
    return `An exponent is a whole number from 2 to ${FORMULA_LIMITS.exponent}, not ${second}.`;
  return { name, operator: operator as TypedLine['operator'], operands };
}

/** Reads every line that it can. `;` also ends a statement, and `#` starts a comment. */
export function parseOp3(text: string): { lines: TypedLine[]; problems: FormulaProblem[] } {
  const refuse = (message: string): ReturnType<typeof parseOp3> => ({
    lines: [],
    problems: [{ message }],
  });
  if (text.length > FORMULA_LIMITS.characters)
    return refuse(`The formula is longer than ${FORMULA_LIMITS.characters} characters.`);
  const [lines, problems]: [TypedLine[], FormulaProblem[]] = [[], []];
  text.split(/\r\n?|\n/).forEach((typed, index) => {
    const plain = SPELLINGS.reduce((sofar, [from, to]) => sofar.replace(from, to), typed);
    for (const statement of plain.split(';').filter((part) => part.trim())) {
      const parsed = parseStatement(statement.trim());
      if (typeof parsed === 'string') problems.push({ line: index + 1, message: parsed });
      else lines.push({ line: index + 1, ...parsed });
    }
  });
  if (lines.length > FORMULA_LIMITS.operations)
    return refuse(
      `The formula has ${lines.length} operations; the most is ${FORMULA_LIMITS.operations}.`,
    );
  if (lines.length + problems.length === 0) return refuse('The formula is empty.');
  return { lines, problems };
}

export const namesIn = ({ operands }: TypedLine): string[] =>
  operands.filter((operand) => typeof operand === 'string');

/** The names that are read before they are assigned, each with the line that first reads it. */
export function freeNames(lines: TypedLine[]): Map<string, number> {
  const [free, assigned] = [new Map<string, number>(), new Set<string>()];
  for (const each of lines) {
    for (const name of namesIn(each))
      if (!assigned.has(name) && !free.has(name)) free.set(name, each.line);
    assigned.add(each.name);
  }
  return free;
}

/** Just the lines that the outputs depend on. */
export function neededFor(lines: TypedLine[], outputs: string[]): TypedLine[] {
  const wanted = new Set(outputs);
  return lines
    .toReversed()
    .filter((each) => wanted.delete(each.name) && namesIn(each).every((name) => wanted.add(name)))
    .reverse();
}

export function valueOf(
  { operator, operands }: TypedLine,
  known: Bindings,
  field: FieldOperations,
): bigint {
  const [a, b] = operands.map((each) =>
    typeof each === 'string' ? known.get(each)! : field.whole(each),
  );
  if (operator === '=') return a;
  if (operator === '^') return field.power(a, operands[1] as bigint);
  if (operator === '/') return field.mul(a, field.invert(b));
  return { '+': field.add, '-': field.sub, '*': field.mul }[operator](a, b);
}

/** The last value of every name, or nothing if a line divides by zero. */
export function evaluate(
  lines: TypedLine[],
  inputs: Bindings,
  field: FieldOperations,
): Bindings | undefined {
  const known = new Map(inputs);
  for (const each of lines) {
    const divisor: TypedLine = { ...each, operator: '=', operands: each.operands.slice(1) };
    if (each.operator === '/' && valueOf(divisor, known, field) === 0n) return undefined;
    known.set(each.name, valueOf(each, known, field));
  }
  return known;
}
