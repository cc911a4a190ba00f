// What each branch of a program depends on: constants alone, public inputs, or a secret.
import type { Block, Dependence, Place, Program, Statement } from '../../model';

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

  const runBlock = ({ formula, inputs, outputs }: Block, levels: Levels, control: number): void => {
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
    for (const [name, place] of Object.entries(outputs)) {
      const others = tables.has(place.variable) ? of(place.variable) : 0;
      levels.set(place.variable, Math.max(values.get(name)!, indexOf(place), others));
    }
  };

  /** `control` is the level of the branches that lead here. */
  const run = (statements: Statement[], levels: Levels, control: number): void => {
    for (const statement of statements) {
      const mark = (level: number): number => {
        const marked = statement as { depends?: Dependence };
        marked.depends = ORDER[Math.max(level, ORDER.indexOf(marked.depends ?? 'nothing'))];
        return Math.max(control, level);
      };
      if (statement.kind === 'block') runBlock(statement.block, levels, control);
      else if (statement.kind === 'call') run(routines[statement.routine], levels, control);
      else if (statement.kind === 'if') {
        const { on, then, otherwise } = statement;
        const inner = mark(on === 'reuse' ? 0 : (levels.get(on === 'bit' ? BITS : FLAG) ?? 0));
        const other = new Map(levels);
        run(then, levels, inner);
        run(otherwise, other, inner);
        join(levels, other);
      } else if ('body' in statement) {
        const first = statement.kind === 'scan' && statement.first;
        const inner = first ? mark(levels.get(BITS) ?? 0) : control;
        for (let again = true; again;) {
          const after = new Map(levels);
          run(first || [], after, inner);
          again = join(levels, after);
          run(statement.body, after, inner);
          again = join(levels, after) || again;
        }
      }
    }
  };

  const given = variables.flatMap(({ name, exchange }): [string, number][] =>
    exchange?.kind === 'input'
      ? [[name, inputs.find((each) => each.name === exchange.input)!.secret ? 2 : 1]]
      : [],
  );
  run(
    phases.flatMap(({ body }) => body),
    new Map(given),
    0,
  );
}
