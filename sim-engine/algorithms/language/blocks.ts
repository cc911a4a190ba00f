// Straight-line code as blocks: a formula with its places, lines that name places, and blocks side by side.
import {
  formulaOf,
  hasResult,
  mayAlias,
  parseOperation,
  type Block,
  type FormulaLine,
  type Place,
} from '../../model';
import { refuse } from './lines';
import { PLACE, type Scope } from './scope';

export type Body = Pick<Block, 'formula' | 'inputs' | 'outputs'>;

const samePlace = (a: Place, b: Place): boolean =>
  a.variable === b.variable && a.element === b.element && a.index === b.index;

function single(scope: Scope, text: string): Place {
  const [place, ...more] = scope.places(text);
  return more.length > 0
    ? refuse(`${text} has several parts, so no operation can take it.`)
    : place;
}

/** A name that `bound` lacks reads the variable of that name. */
export function bodyOf(
  scope: Scope,
  operations: FormulaLine[],
  bound: Map<string, Place>,
  results: [name: string, Place][],
): Body {
  const formula = formulaOf(operations);
  const final = (name: string): string =>
    formula.finals.get(name) ?? refuse(`Nothing is assigned to ${name}.`);
  return {
    formula,
    inputs: Object.fromEntries(
      formula.inputs.map((name) => [name, bound.get(name) ?? single(scope, name)]),
    ),
    outputs: Object.fromEntries(results.map(([name, place]) => [final(name), place])),
  };
}

/** Lines that read and write variables by name. Any other name is a temporary. */
export class OpenBlock {
  readonly operations: FormulaLine[] = [];
  private readonly places = new Map<string, Place>();
  private readonly written = new Set<string>();

  constructor(private readonly scope: Scope) {}

  /** False, with nothing added, if the line can only follow in another block. */
  add(text: string): boolean {
    const { scope } = this;
    const [, to, from] = new RegExp(String.raw`^(${PLACE})\s*=\s*(${PLACE})$`).exec(text) ?? [];
    const named = new Map<string, Place>();
    const nameOf = (place: Place, given = ''): string => {
      const { variable, element, index } = place;
      const known = [...this.places, ...named].find(([, other]) => samePlace(place, other))?.[0];
      const isEntry = scope.variables.get(variable)!.size;
      const entry = [
        variable,
        index === 'direct' || element ? element : [],
        index === 'direct' ? [] : index,
      ];
      const name =
        known ?? (/^\w+$/.test(given) ? given : isEntry ? entry.flat().join('_') : variable);
      named.set(name, place);
      return name;
    };
    let operations: FormulaLine[];
    if (to && (scope.storage(to)?.places.length ?? 1) > 1) {
      const [targets, sources] = [scope.places(to), scope.places(from)];
      if (targets.length !== sources.length) refuse(`${to} and ${from} are not of one shape.`);
      operations = targets.map((target, i) => ({
        name: nameOf(target),
        opcode: 'copy',
        operands: [nameOf(sources[i])],
      }));
    } else {
      const plain = text.replace(new RegExp(String.raw`${PLACE}(?!\w|\s*\()`, 'g'), (each) =>
        scope.storage(each) || /\W/.test(each) ? nameOf(single(scope, each), each) : each,
      );
      operations = [parseOperation(plain, refuse)];
    }
    if (this.clashes(operations, named)) return false;
    this.operations.push(...operations);
    for (const [name, place] of named) this.places.set(name, place);
    for (const { name } of operations) if (named.has(name)) this.written.add(name);
    return true;
  }

  body(): Body {
    const results = [...this.written].map((name): [string, Place] => [
      name,
      this.places.get(name)!,
    ]);
    return bodyOf(this.scope, this.operations, this.places, results);
  }

  /** A block reads all before it writes any, and its operations may run in any order. */
  private clashes(operations: FormulaLine[], named: Map<string, Place>): boolean {
    const isTest = ({ opcode }: FormulaLine): boolean => opcode === 'test';
    const selects = (places: Map<string, Place>): boolean =>
      [...places.values()].some(({ index }) => index === 'zero');
    if (this.operations.some(isTest) && (operations.some(isTest) || selects(named))) return true;
    if (operations.some(isTest) && selects(this.places)) return true;
    return [...named].some(([name, place]) =>
      [...this.written].some((other) => other !== name && mayAlias(place, this.places.get(other)!)),
    );
  }
}

/** One block that does the work of several, so that their operations can overlap. */
export function merged(parts: Body[]): Body {
  const written = parts.map(({ outputs }) => Object.values(outputs));
  parts.forEach(({ inputs }, i) => {
    const earlier = written.slice(0, i).flat();
    const touched = [...Object.values(inputs), ...written[i]];
    const shared = touched.find((place) => earlier.some((other) => mayAlias(place, other)));
    if (shared)
      refuse(
        `One part writes ${shared.variable}, which a later one needs, so they cannot run together.`,
      );
  });
  const names = parts.map(({ formula }) => new Set([...formula.inputs, ...formula.finals.keys()]));
  const isTaken = (name: string, part: number): boolean =>
    names.some((own, other) => other !== part && own.has(name));
  // A name that ends like a tag gets one too, so that it cannot meet another's.
  const tagged = (name: string, part: number): string =>
    name.replace(/^\w+/, (bare) =>
      isTaken(bare, part) || /_\d+$/.test(bare) ? `${bare}_${part + 1}` : bare,
    );
  const all = (pick: (part: Body) => Record<string, Place>): Record<string, Place> =>
    Object.fromEntries(
      parts.flatMap((part, i) =>
        Object.entries(pick(part)).map(([name, place]) => [tagged(name, i), place]),
      ),
    );
  const inputs = all((part) => part.inputs);
  const assignments = parts.flatMap(({ formula }, i) =>
    formula.assignments.map((line) => ({
      ...line,
      name: hasResult(line.opcode) ? tagged(line.name, i) : line.name,
      operands: line.operands.map((operand) => tagged(operand, i)),
    })),
  );
  const finals = new Map(assignments.map(({ name }) => [name.replaceAll("'", ''), name]));
  return {
    formula: { inputs: Object.keys(inputs), assignments, finals },
    inputs,
    outputs: all((part) => part.outputs),
  };
}

/** Refuses what no schedule could get right. */
export function checkBody({ formula, inputs, outputs }: Body, scope: Scope, teeth: number): void {
  const [read, written] = [Object.values(inputs), Object.values(outputs)];
  const tests = formula.assignments.filter(({ opcode }) => opcode === 'test');
  const selects = formula.assignments.some(
    ({ name, opcode, operands }) =>
      opcode !== 'test' &&
      [outputs[name], ...operands.map((each) => inputs[each])].some(
        (place) => place?.index === 'zero',
      ),
  );
  if (formula.assignments.length === 0) refuse('This block has no operation.');
  if (formula.assignments.some(({ opcode }) => opcode === 'load')) refuse('Write it as “load k”.');
  if (tests.length + Number(selects) > 1)
    refuse(
      'There is one zero flag, so a block with a test can neither test again nor select by it.',
    );
  for (const { variable, index } of [...read, ...written]) {
    const entries = index === 'column' ? 2 ** teeth : index === 'direct' ? 1 : 2;
    if ((scope.variables.get(variable)!.size ?? 1) < entries)
      refuse(`${variable} needs ${entries} entries, to be indexed by ${index}.`);
  }
  written.forEach((place, i) => {
    if (written.slice(0, i).some((other) => mayAlias(place, other)))
      refuse(`${place.variable} is written twice.`);
  });
}

/** Blocks that are alike in this can share a schedule. */
export function shapeOf(
  { formula, inputs, outputs, borrows, unreduced, moduloOrder }: Block,
  scope: Scope,
): string {
  const [read, written] = [Object.values(inputs), Object.values(outputs)];
  return JSON.stringify([
    formula.assignments,
    Object.keys(outputs),
    [...read, ...written].map(({ variable }) => scope.variables.get(variable)!.feeds),
    written.map((place) => read.map((other) => mayAlias(place, other))),
    borrows?.length,
    unreduced,
    moduloOrder,
  ]);
}
