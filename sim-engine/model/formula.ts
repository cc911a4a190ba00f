import { InputError, quote } from '../base';

/** `test` sets the zero flag from its operand; `load` shifts its operand into the scalar shifter. */
export const OPCODES = ['mul', 'sqr', 'add', 'sub', 'half', 'copy', 'test', 'load'] as const;
export type Opcode = (typeof OPCODES)[number];

/** One field operation. Names are unique: a name assigned again gains a prime. */
export interface FormulaLine {
  name: string;
  opcode: Opcode;
  operands: string[];
  /** For `sqr`: how many times in a row, if more than once. */
  squarings?: number;
}

export interface Formula {
  /** Names read before any assignment, in order of first use. */
  inputs: string[];
  assignments: FormulaLine[];
  /** The unique name of the last value that each written name received. */
  finals: Map<string, string>;
}

const NAME = String.raw`([A-Za-z]\w*)`;
const RIGHT_SIDES: [RegExp, Opcode][] = [
  [new RegExp(String.raw`^${NAME}\s*\*\s*${NAME}$`), 'mul'],
  [new RegExp(String.raw`^${NAME}\s*\^\s*2$`), 'sqr'],
  [new RegExp(String.raw`^${NAME}\s*\+\s*${NAME}$`), 'add'],
  [new RegExp(String.raw`^${NAME}\s*-\s*${NAME}$`), 'sub'],
  [new RegExp(String.raw`^half\s*\(\s*${NAME}\s*\)$`), 'half'],
  [new RegExp(`^${NAME}$`), 'copy'],
];
const ASSIGNMENT = new RegExp(String.raw`^${NAME}\s*=\s*(.*)$`);
const CASCADE = new RegExp(String.raw`^${NAME}\s*\^\s*2\s*\^\s*([1-9]\d{0,2})$`);
const EFFECT = new RegExp(String.raw`^(test|load)\s*\(\s*${NAME}\s*\)$`);

export const hasResult = (opcode: Opcode): boolean => opcode !== 'test' && opcode !== 'load';

export function parseOperation(text: string, refuse: (problem: string) => never): FormulaLine {
  const effect = EFFECT.exec(text);
  if (effect) {
    return {
      name: `${effect[1]} ${effect[2]}`,
      opcode: effect[1] as Opcode,
      operands: [effect[2]],
    };
  }
  const assignment = ASSIGNMENT.exec(text);
  if (!assignment) refuse(`${quote(text)} is not of the form name = a * b.`);
  const [, base, times] = CASCADE.exec(assignment[2]) ?? [];
  if (base) {
    const squarings = times === '1' ? undefined : Number(times);
    return { name: assignment[1], opcode: 'sqr', operands: [base], squarings };
  }
  for (const [pattern, opcode] of RIGHT_SIDES) {
    const operands = pattern.exec(assignment[2])?.slice(1);
    if (operands) return { name: assignment[1], opcode, operands };
  }
  return refuse(
    `${quote(assignment[2])} is not one operation. Write a * b, a^2, a + b, a - b, half(a) or a, with a name for each operand.`,
  );
}

export function formulaOf(operations: FormulaLine[]): Formula {
  const formula: Formula = { inputs: [], assignments: [], finals: new Map() };
  const latest = new Map<string, string>();
  const read = (name: string): string => {
    if (!latest.has(name)) {
      formula.inputs.push(name);
      latest.set(name, name);
    }
    return latest.get(name)!;
  };
  for (const operation of operations) {
    const operands = operation.operands.map(read);
    const name = latest.has(operation.name) ? `${latest.get(operation.name)}'` : operation.name;
    latest.set(operation.name, name);
    formula.finals.set(operation.name, name);
    formula.assignments.push({ ...operation, name, operands });
  }
  return formula;
}

/** One operation to a statement; `;` or a new line ends a statement, and `#` starts a comment. */
export function parseFormula(text: string): Formula {
  const operations = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const statements = line.replace(/#.*/, '').split(';');
    const refuse = (problem: string): never => {
      throw new InputError(`Line ${index + 1}: ${problem}`, 'formula');
    };
    return statements.flatMap((each) => (each.trim() ? parseOperation(each.trim(), refuse) : []));
  });
  return formulaOf(operations);
}

/** The right-hand side as it is shown to people: "X · Y", "Z²". */
export function formatExpression(opcode: Opcode, [a, b]: string[], squarings?: number): string {
  const forms: Record<Opcode, string> = {
    mul: `${a} · ${b}`,
    sqr: squarings ? `${a}^2^${squarings}` : `${a}²`,
    add: `${a} + ${b}`,
    sub: `${a} − ${b}`,
    half: `${a} / 2`,
    copy: a,
    test: `is ${a} zero?`,
    load: `shifter ← ${a}`,
  };
  return forms[opcode];
}

export function formatAssignment({ name, opcode, operands, squarings }: FormulaLine): string {
  const expression = formatExpression(opcode, operands, squarings);
  return hasResult(opcode) ? `${name} = ${expression}` : expression;
}
