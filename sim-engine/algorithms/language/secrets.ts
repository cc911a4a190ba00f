// What each branch of a program depends on: constants alone, public inputs, or a secret.
import {
  onlyRefuses,
  type Block,
  type Dependence,
  type Place,
  type Program,
  type Statement,
} from '../../model';
import { BLIND, LAMBDA } from '../randomise';

const ORDER: Dependence[] = ['nothing', 'public', 'secret'];
const [BITS, FLAG] = [' shifter', ' flag'];

/** By variable, and for the shifter and the flag: a place in ORDER. */
type Levels = Map<string, number>;

function join(into: Levels, other: Levels): boolean {
  const raised = [...other].filter(([name, level]) => level > (into.get(name) ?? 0));
  for (const [name, level] of raised) into.set(name, level);
  return raised.length > 0;
}

/** Gives each branch its `depends`. */
export function markBranches({ inputs, variables, phases, routines }: Program): void {
  const tables = new Set(variables.flatMap(({ name, size }) => (size ? name : [])));

  const runBlock = (block: Block, levels: Levels, control: number): void => {
    const { formula, inputs, outputs, borrows = [] } = block;
    const of = (name: string): number => levels.get(name) ?? 0;
    const indexOf = ({ index }: Place): number =>
      index === 'direct' ? 0 : of(index === 'zero' ? FLAG : BITS);
    const values = new Map(
      Object.entries(inputs).map(([name, place]) => [
        name,
        Math.max(of(place.variable), indexOf(place)),
      ]),
    );
    let loaded = 0;
    for (const { name, opcode, operands } of formula.assignments) {
      const level = Math.max(control, ...operands.map((operand) => values.get(operand)!));
      values.set(name, level);
      if (opcode === 'test') levels.set(FLAG, level);
      if (opcode === 'load') levels.set(BITS, (loaded = Math.max(loaded, level)));
    }
    // Any of the block's values may be left in a slot that it borrows.
    for (const name of borrows) levels.set(name, Math.max(of(name), ...values.values()));
    for (const [name, place] of Object.entries(outputs)) {
      const others = tables.has(place.variable) ? of(place.variable) : 0;
      levels.set(place.variable, Math.max(values.get(name)!, indexOf(place), others));
    }
  };

  /** `control` is the level of the branches that lead here. `exit` gathers the levels with which a `next` may end the loop. */
  const run = (statements: Statement[], levels: Levels, control: number, exit?: Levels): void => {
    for (const statement of statements) {
      const mark = (level: number): number => {
        const marked = statement as { depends?: Dependence };
        marked.depends = ORDER[Math.max(level, ORDER.indexOf(marked.depends ?? 'nothing'))];
        return Math.max(control, level);
      };
      if (statement.kind === 'block') runBlock(statement.block, levels, control);
      else if (statement.kind === 'call') run(routines[statement.routine], levels, control);
      else if (statement.kind === 'next') join(exit!, levels);
      else if (statement.kind === 'if') {
        const { on, then, otherwise } = statement;
        const inner = mark(on === 'reuse' ? 0 : (levels.get(on === 'bit' ? BITS : FLAG) ?? 0));
        const other = new Map(levels);
        run(then, levels, inner, exit);
        run(otherwise, other, inner, exit);
        join(levels, other);
      } else if ('body' in statement) {
        const first = statement.kind === 'scan' && statement.first;
        const inner = first ? mark(levels.get(BITS) ?? 0) : control;
        const early: Levels = new Map();
        for (let again = true; again;) {
          const after = new Map(levels);
          run(first || [], after, inner, early);
          again = join(levels, after);
          run(statement.body, after, inner, early);
          again = join(levels, after) || again;
        }
        join(levels, early);
      }
    }
  };

  const given = variables.flatMap(({ name, exchange }): [string, number][] => {
    if (exchange?.kind === 'input')
      return [[name, inputs.find((each) => each.name === exchange.input)!.secret ? 2 : 1]];
    // What the host draws for each run is stored as a constant.
    return exchange && [LAMBDA, BLIND].includes(name) ? [[name, 2]] : [];
  });
  run(
    phases.flatMap(({ body }) => body),
    new Map(given),
    0,
  );
}

/** The lines of a person's text at which a run's time comes to depend on its inputs, in order. */
export function varyingBranches({
  phases,
  routines,
}: Program): { line: number; depends: Dependence }[] {
  const found = new Map<number, number>();
  const visit = (statements: Statement[], inLoop: boolean): void => {
    for (const statement of statements) {
      const { line, depends = 'nothing' } = 'depends' in statement ? statement : {};
      // A refusal gives no result to time, but in a loop it would tell which pass it came in.
      if (line && depends !== 'nothing' && (inLoop || !onlyRefuses(statement)))
        found.set(line, Math.max(found.get(line) ?? 0, ORDER.indexOf(depends)));
      if (statement.kind === 'call') visit(routines[statement.routine], inLoop);
      if (statement.kind === 'if') visit([...statement.then, ...statement.otherwise], inLoop);
      if (statement.kind === 'scan') visit(statement.first ?? [], true);
      if ('body' in statement) visit(statement.body, true);
    }
  };
  visit(
    phases.flatMap(({ body }) => body),
    false,
  );
  return [...found]
    .sort(([a], [b]) => a - b)
    .map(([line, level]) => ({ line, depends: ORDER[level] }));
}
