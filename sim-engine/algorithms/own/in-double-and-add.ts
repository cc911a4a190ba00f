// A person's doubling and addition in double-and-add. A Z of zero stays zero to the end of the loop,
// and the design's own loop then runs. No scalar below a prime order comes to that, but zero.
import { InputError } from '../../base';
import { blocksIn, ifZero, type Binding, type Block, type Scan, type Statement } from '../../model';
import { requireFormula, type Checked } from './check';
import { constantIn, declare, lower, type Host } from './lower';
import { parseOp3 } from './op3';
import { asSpare, glue, ONE, sourceOf } from './splice';
import type { Coordinates } from './systems';

const numbered = (index: number, point: Binding): Binding =>
  Object.fromEntries(Object.entries(point).map(([name, place]) => [name + index, place]));

/** The input point's coordinates, given the design's own addition, which reads that point too. */
function addendOf(
  host: Host,
  { coordinates, addend, zero }: Coordinates,
  { inputs }: Block,
): Binding {
  const one = constantIn(host, 'one', ONE);
  const names: Binding = {
    x: inputs.X2 ?? inputs.x2,
    y: inputs.Y2 ?? inputs.y2,
    one,
    ...(inputs.T2 && { t: inputs.T2 }),
  };
  const places = coordinates.map((name, i) => [
    name,
    names[addend[i]] ?? declare(host, { name: addend[i] }),
  ]);
  return { [zero]: one, ...Object.fromEntries(places) };
}

/** In inverted coordinates the input point's Z is xy. Where that is zero it stays so, and the design's own loop runs. */
function toUnitZ(host: Host, given: Binding): { point: Binding; statements: Statement[] } {
  const names = Object.keys(given);
  const point = Object.fromEntries(
    names.map((name) => [name, declare(host, { name: `P${name}` })]),
  );
  const text = ['i = 1/Z1', ...names.map((name) => `${name}3 = ${name}1*i`)].join(';');
  const title = 'Give the input point a Z of 1';
  return {
    point,
    statements: glue(host, 'unit-z', title, text, numbered(1, given), numbered(3, point)),
  };
}

/** Ours stands in for the one that is not given. */
function pairOf({ target }: Host, formulas: Checked[]): Checked[] {
  const [{ system }, second = formulas[0]] = formulas;
  if (second.system !== system) {
    throw new InputError(
      `Your doubling is in ${system.name} coordinates and your addition in ${second.system.name}. They must be in the same.`,
      'formula',
    );
  }
  return (['double', 'add'] as const).map(
    (role) =>
      formulas.find((each) => each.role === role) ??
      requireFormula(target.curve, role, { coordinates: system.id, text: system.ours[role]! }),
  );
}

/** What takes the place of the design's `scan`. */
export function inDoubleAndAdd(
  host: Host,
  setup: Statement[],
  scan: Scan,
  formulas: Checked[],
): Statement[] {
  const [double, add] = pairOf(host, formulas);
  const { name: title, zero, coordinates, prepare, leave } = add.system;
  const theirs = blocksIn(scan.body).find(({ role }) => role === 'add')!;
  const held = [...new Set([...coordinates, zero])].map((name) => declare(host, { name }));
  const accumulator = Object.fromEntries(held.map((name) => [name, name]));
  const given = addendOf(host, add.system, theirs);
  const scaled =
    add.mixed && given[zero] !== constantIn(host, 'one', ONE) ? toUnitZ(host, given) : undefined;
  const addend = numbered(2, scaled?.point ?? given);
  const [from, to] = [numbered(1, accumulator), numbered(3, accumulator)];

  const operate = (formula: Checked): Statement[] => {
    const carried = coordinates.includes(zero) ? [] : parseOp3(`${zero}3 = ${zero}1`).lines;
    const inputs = formula === add ? { ...from, ...addend } : from;
    const wiring = { inputs, outputs: to, borrows: theirs.borrows, zeroed: `${zero}3` };
    const statements = lower(
      host,
      sourceOf({ ...formula, lines: [...formula.lines, ...carried] }, wiring),
    );
    return formula.keepsZero ? statements : ifZero(zero, [], statements);
  };
  const setAll = (right: (name: string) => string): string =>
    held.map((name) => `${name}3 = ${right(name)}`).join(';');
  const statements = scaled?.statements ?? [];
  if (prepare) {
    const made = Object.fromEntries(parseOp3(prepare).lines.map(({ name }) => [name, name]));
    statements.push(
      ...glue(host, 'prepare', `Into ${title} coordinates`, prepare, { x: 'x', y: 'y' }, made),
    );
  }
  // The setup clears only the design's own X, Y and Z.
  if (held.join('') !== 'XYZ') {
    const text = setAll((name) => (name === zero ? 'one - one' : 'one'));
    statements.push(...glue(host, 'clear-all', 'Start from infinity', text, { one: 'one' }, to));
  }
  const take = setAll((name) => `${name}2`);
  statements.push({
    ...scan,
    first: glue(host, 'take-point', 'Take the input point', take, addend, to),
    body: [...operate(double), { kind: 'if', on: 'bit', then: operate(add), otherwise: [] }],
  });
  const home = { X3: 'X', Y3: 'Y', Z3: 'Z' };
  if (leave)
    statements.push(...glue(host, 'convert', `Out of ${title} coordinates`, leave, from, home));
  return [...statements, ...ifZero('Z', [...setup, ...asSpare([scan])], [])];
}
