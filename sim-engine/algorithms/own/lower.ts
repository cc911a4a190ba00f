// From three-operand lines to the machine's own operations, in blocks.
import { operationsIn } from '../../math';
import { block, type Binding, type Block, type Statement, type Variable } from '../../model';
import { formedConstant, type MachineFacts } from '../exchange';
import { freeNames, namesIn, neededFor, valueOf, type TypedLine, type TypedOperand } from './op3';
import type { Constant } from './parameters';

/** Up to here a multiple is a few additions; beyond, it is a product with a constant. */
const SMALL_MULTIPLE = 16n;

/** The routine that a division calls, and the variables that it reads and writes. */
export const DIVISION = { routine: 'reciprocal', divisor: 'divisor', reciprocal: 'reciprocal' };

/** The program that the blocks join. Its variables grow with what they need. */
export interface Host {
  target: MachineFacts;
  variables: Variable[];
  /** Its adder can halve. */
  halves: boolean;
}

export interface TypedBlock extends Pick<Block, 'name' | 'title' | 'role' | 'borrows'> {
  lines: TypedLine[];
  constants: Map<string, Constant>;
  inputs: Binding;
  outputs: Binding;
  /** The output that is to be zero if a line divides by zero. */
  zeroed?: string;
  /** The output that sets the zero flag. */
  tested?: string;
}

function unlike(name: string, taken: (name: string) => boolean): string {
  return taken(name) ? unlike(`${name}_`, taken) : name;
}

export function declare({ variables }: Host, variable: Variable): string {
  if (!variables.some(({ name }) => name === variable.name)) variables.push(variable);
  return variable.name;
}

/** The variable that holds a constant: the program's own if it has that very one. */
export function constantIn(host: Host, name: string, { value, meaning }: Constant): string {
  const constant = formedConstant(host.target, name, value, meaning);
  const stored = (constant.exchange as { value: bigint }).value;
  const free = unlike(name, (wanted) =>
    host.variables.some(
      ({ name: other, exchange }) =>
        other === wanted && !(exchange?.kind === 'constant' && exchange.value === stored),
    ),
  );
  return declare(host, { ...constant, name: free });
}

/** Lines of single operations on names. `/` is then a reciprocal, and `^` a square or, by 1n, a half. */
function expand(
  host: Host,
  source: TypedBlock,
): { lines: TypedLine[]; constants: Map<string, Constant> } {
  const { field } = host.target.curve;
  const arithmetic = operationsIn(field);
  const constants = new Map<string, Constant>();
  const taken = new Set([
    ...source.lines.flatMap((each) => [each.name, ...namesIn(each)]),
    ...Object.keys(source.inputs),
  ]);
  const fresh = (wish: string): string => {
    const name = unlike(wish, (each) => taken.has(each));
    taken.add(name);
    return name;
  };
  /** The names that stand for a constant just now, with the name under which it is read. */
  const fixed = new Map<string, string>();
  for (const [name, given] of source.constants) {
    // A formula may go on to use a constant's name for something else.
    fixed.set(name, source.lines.some((each) => each.name === name) ? fresh(name) : name);
    constants.set(fixed.get(name)!, given);
  }
  const numbers = new Map<bigint, string>();
  const constant = (wish: string, value: bigint, meaning: string): string => {
    const name = fresh(wish);
    constants.set(name, { value, meaning });
    return name;
  };
  const nameOf = (operand: TypedOperand): string => {
    if (typeof operand === 'string') return fixed.get(operand) ?? operand;
    const value = arithmetic.whole(operand);
    const wish =
      ['nil', 'one'][Number(value)] ?? `n${String(operand).replace('-', 'm').slice(0, 12)}`;
    if (!numbers.has(value))
      numbers.set(value, constant(wish, value, String(field.kind === 'binary' ? value : operand)));
    return numbers.get(value)!;
  };
  const lines: TypedLine[] = [];
  const finite: string[] = [];
  for (const each of source.lines) {
    const { line, name, operator, operands } = each;
    const emit = (to: string, sign: TypedLine['operator'], ...from: TypedOperand[]): string => {
      lines.push({ line, name: to, operator: sign, operands: from });
      return to;
    };
    /** Doubles and adds, or squares and multiplies, along the bits of `count`. */
    const chain = (base: string, count: bigint, sign: '+' | '*'): void => {
      const label = (n: bigint): string =>
        n === count ? name : fresh(`${base}${sign === '+' ? 'x' : 'p'}${n}`);
      let [last, n] = [base, 1n];
      for (const bit of count.toString(2).slice(1)) {
        last =
          sign === '+'
            ? emit(label((n *= 2n)), '+', last, last)
            : emit(label((n *= 2n)), '^', last, 2n);
        if (bit === '1') last = emit(label(++n), sign, last, base);
      }
      if (count === 1n) emit(name, '=', base);
    };
    const isFixed = (operand: TypedOperand): boolean =>
      typeof operand === 'bigint' || fixed.has(operand);
    const known = new Map([...fixed].map(([key, to]) => [key, constants.get(to)!.value]));
    if (operands.every(isFixed)) {
      const value = valueOf(each, known, arithmetic);
      fixed.set(
        name,
        operator === '='
          ? nameOf(operands[0])
          : constant(`${name}c`, value, `line ${line}'s ${name}`),
      );
      continue;
    }
    const [a, b] = operator === '*' && isFixed(operands[0]) ? operands.toReversed() : operands;
    const factor = isFixed(b ?? '')
      ? valueOf({ ...each, operands: [1n, b] }, known, arithmetic)
      : 0n;
    const scales = operator === '*' || operator === '/';
    if (operator === '^') chain(nameOf(a), b as bigint, '*');
    else if (
      scales &&
      host.halves &&
      (b === 'half' || operator === '/') &&
      2n * factor === field.modulus + 1n
    )
      emit(name, '^', nameOf(a), 1n);
    else if (
      operator === '*' &&
      typeof b === 'bigint' &&
      b > 0n &&
      b <= SMALL_MULTIPLE &&
      factor > 0n
    )
      chain(nameOf(a), factor, '+');
    else if (operator === '/' && isFixed(b))
      emit(name, '*', nameOf(a), constant('quotient', factor, `line ${line}'s divisor, inverted`));
    else if (operator === '/') {
      const [numerator, divisor] = [nameOf(a), emit(fresh('den'), '=', nameOf(b))];
      const inverse = emit(a === 1n ? name : fresh('inv'), '/', divisor);
      finite.push(emit(fresh('finite'), '*', divisor, inverse));
      if (a !== 1n) emit(name, '*', numerator, inverse);
    } else emit(name, operator, ...operands.map(nameOf));
    fixed.delete(name);
  }
  const { zeroed } = source;
  const outputs = Object.keys(source.outputs);
  for (const name of outputs.filter((each) => fixed.has(each)))
    lines.push({ line: 0, name, operator: '=', operands: [nameOf(name)] });
  for (const flag of zeroed ? finite : [])
    lines.push({ line: 0, name: zeroed!, operator: '*', operands: [zeroed!, flag] });
  return { lines: neededFor(lines, outputs), constants };
}

function textOf({ name, operator, operands: [a, b] }: TypedLine): string {
  if (operator === '=') return `${name} = ${a}`;
  return `${name} = ${b === 1n ? `half(${a})` : `${a} ${operator} ${b}`}`;
}

/** One block, or several if it divides: a division is a call, and what crosses it is kept in variables. */
export function lower(host: Host, source: TypedBlock): Statement[] {
  const { lines, constants } = expand(host, source);
  const { name, title, role, borrows, tested } = source;
  const places: Binding = Object.assign(Object.create(null), source.inputs);
  for (const input of freeNames(lines).keys())
    places[input] ??= constantIn(host, input, constants.get(input)!);
  const parts: TypedLine[][] = [[]];
  for (const each of lines) {
    if (each.operator === '/') parts.push([]);
    parts.at(-1)!.push(each);
  }
  const isIn = (part: TypedLine[], wanted: string): boolean =>
    part.some((each) => each.name === wanted);
  const copy = (to: string): TypedLine => ({ line: 0, name: to, operator: '=', operands: [to] });
  const last = parts.at(-1)!;
  last.push(
    ...Object.keys(source.outputs)
      .filter((output) => !isIn(last, output))
      .map(copy),
  );
  return parts.flatMap((part, i): Statement[] => {
    const inputs = Object.assign(Object.create(null), places);
    const [first] = part;
    if (i > 0) inputs[first.name] = DIVISION.reciprocal;
    const own = i > 0 ? [copy(first.name), ...part.slice(1)] : part;
    const text = own.map(textOf).join('\n');
    if (part === last) {
      const whole = tested ? `${text}\ntest(${tested})` : text;
      return [block({ name, title, role, text: whole, inputs, outputs: source.outputs, borrows })];
    }
    const [divisor] = parts[i + 1][0].operands;
    const kept = [...freeNames(parts.slice(i + 1).flat()).keys()].filter((each) =>
      isIn(part, each),
    );
    const outputs = Object.fromEntries(
      kept.map((each) => [
        each,
        (places[each] = declare(host, {
          name: each === divisor ? DIVISION.divisor : `kept_${each}`,
        })),
      ]),
    );
    return [
      block({
        name: `${name}-${i + 1}`,
        title: `${title}, up to a division`,
        text,
        inputs,
        outputs,
      }),
      { kind: 'call', routine: DIVISION.routine },
    ];
  });
}
