// The lines that make blocks: formulas, macros and routines, the calls of those, and named blocks.
import { bitLength } from '../../math';
import { parseOperation, type Block, type FormulaLine, type Place } from '../../model';
import { binaryChain } from '../addition-chain';
import { bodyOf, merged, OpenBlock, type Body } from './blocks';
import type { Context, Keyword } from './context';
import { longestLoop } from './control';
import { listOf, parseLines, partsOf, refuse, type Line } from './lines';
import { chainInversion, powerText } from './power';
import { ID, NAME, type Meaning } from './scope';

const ROLE = String.raw`(?:\s+role\s+(double|add|step))?`;
const HEADER = new RegExp(String.raw`^(${ID})\s*(?:\((.*)\))?\s*(?:->\s*(.+?))?${ROLE}$`);
const CALL = new RegExp(
  String.raw`^(?:(.+?)=\s*)?(?!(?:half|test)\s*\()(${ID})\s*\((.*)\)(?:\s+as\s+(${ID}))?(?:\s+testing\s+(${NAME}))?(?:\s+borrowing\s+(.+?))?(\s+unreduced)?$`,
);

const roleOf = (name: string): Block['role'] =>
  (['double', 'add', 'step'] as const).find((role) => role === name) ?? 'other';

const titleOf = ({ scope }: Context, title: string | undefined, otherwise: string): string =>
  title?.replace(/\{(.*?)\}/g, (_, text: string) => String(scope.number(text))) ?? otherwise;

function operationsOf({ body }: Line, file: string | undefined, context: Context): FormulaLine[] {
  const { line } = context;
  const operations = body.map(({ word, text, number }) => {
    if (!file) context.line = number;
    return word
      ? refuse(`A formula has only operations, so no “${word}”.`)
      : parseOperation(text, refuse);
  });
  context.line = line;
  return operations;
}

const define: Keyword = (line, context) => {
  const { definitions, file } = context;
  const [name, parameters = '', results = '', role] = partsOf(
    line.text,
    HEADER,
    `${line.word} name(a, b) -> c`,
  );
  if ((parameters && line.word === 'routine') || (results && line.word !== 'formula'))
    refuse(
      `A ${line.word} works on variables, so it has no ${results ? 'results' : 'parameters'}.`,
    );
  const lists = { parameters: listOf(parameters), results: listOf(results) };
  definitions.set(name, { line, file, ...lists, role: role as Block['role'] });
  if (line.word === 'formula' && !file) operationsOf(line, file, context);
};

function defineInversion(context: Context): void {
  const { curve, taps } = context.target;
  if (curve.field.kind !== 'binary') refuse('In a prime field, write it as “v = power(u, p - 2)”.');
  const chain = context.methods.chain ?? binaryChain(curve.field.bits - 1);
  context.read(
    'binary-inversion',
    parseLines(`formula invert(z) -> inv "Inversion"; ${chainInversion(chain, taps)}; end`),
  );
}

function power(result: string, [base, exponent, ...more]: string[], context: Context): void {
  const { scope, target } = context;
  if (!result || !exponent || more.length > 0) refuse('Write it as “v = power(u, p - 2)”.');
  const value = scope.number(exponent);
  if (value < 1n || bitLength(value) > longestLoop(target))
    refuse(`An exponent is above zero, and has at most ${longestLoop(target)} bits.`);
  const names = Object.entries({ result, base }).map(([name, text]): [string, Meaning] => [
    name,
    { places: scope.places(text) },
  ]);
  context.readWith(names, 'power', parseLines(powerText(value)));
}

const call: Keyword = ({ text, title }, context) => {
  const { scope, definitions } = context;
  const [left, name, list, alias, tested, borrowed, unreduced] = CALL.exec(text)!.slice(1);
  const given = listOf(list);
  context.close();
  if (name === 'power') return power(left?.trim() ?? '', given, context);
  if (name === 'invert' && !definitions.has(name)) defineInversion(context);
  const { line, file, parameters, results, role } =
    definitions.get(name) ??
    refuse(
      `There is no formula, macro or routine ${name}. There are ${[...definitions.keys()].join(', ') || 'none yet'}.`,
    );
  const expect = (count: number, names: string[], what: string): void => {
    if (count !== names.length)
      refuse(
        `${name} ${what} ${names.join(', ') || 'nothing'}, which is ${names.length} and not ${count}.`,
      );
  };
  if (line.word !== 'formula') {
    if (left ?? alias ?? tested ?? borrowed ?? unreduced ?? title)
      refuse(`${name} is a ${line.word}. Write only ${name}(…).`);
    expect(given.length, parameters, 'takes');
    if (line.word === 'macro') {
      const names = given.map((each, i): [string, Meaning] => [parameters[i], scope.meaning(each)]);
      return context.inside('macro', () => context.readWith(names, file, line.body));
    }
    if (context.isIn('routine'))
      refuse('The core has one return address, so a routine cannot call another.');
    if (context.isIn('modulo'))
      refuse('A routine would still work modulo p here. Put “modulo n” inside the routine.');
    context.called.add(name);
    return context.emit({ kind: 'call', routine: name });
  }
  const placesIn = (items: string[]): Place[] => items.flatMap((item) => scope.places(item));
  const [read, written] = [placesIn(given), placesIn(left ? listOf(left) : results)];
  expect(read.length, parameters, 'takes');
  expect(written.length, results, 'gives');
  const operations = operationsOf(line, file, context);
  if (tested) operations.push(parseOperation(`test(${tested})`, refuse));
  const bound = new Map(parameters.map((each, i) => [each, read[i]]));
  const borrows = listOf(borrowed ?? '').flatMap(
    (each) => (scope.storage(each) ?? scope.unknown(each)).places,
  );
  context.block({
    name: alias ?? name,
    title: titleOf(context, title ?? line.title, name),
    role: role ?? roleOf(name),
    ...bodyOf(
      scope,
      operations,
      bound,
      results.map((each, i) => [each, written[i]]),
    ),
    ...(borrowed && { borrows: borrows.map(({ variable }) => variable) }),
    ...(unreduced && { unreduced: true }),
  });
};

function plain(lines: Line[], context: Context): Body {
  const { line } = context;
  const block = new OpenBlock(context.scope);
  for (const { word, text, number } of lines) {
    if (!context.file) context.line = number;
    if (word || CALL.test(text)) refuse('A block has only operations.');
    if (!block.add(text))
      refuse('This needs an earlier line of its block to have ended. Put it in the next block.');
    block.body();
  }
  context.line = line;
  return block.body();
}

const together = (lines: Line[], context: Context): Body =>
  merged(
    context
      .statementsOf('together', lines)
      .map((part) =>
        part.kind === 'block' ? part.block : refuse('Only blocks can run together.'),
      ),
  );

const named: Keyword = (line, context) => {
  context.close();
  const [name, role] = partsOf(
    line.text,
    new RegExp(`^(${ID})${ROLE}$`),
    `${line.word} name "Title"`,
  );
  const body = (line.word === 'block' ? plain : together)(line.body, context);
  context.block({
    name,
    title: titleOf(context, line.title, name),
    role: (role as Block['role']) ?? roleOf(name),
    ...body,
  });
};

/** For a line without a keyword. */
export const callOrAssign: Keyword = (line, context) =>
  CALL.test(line.text) ? call(line, context) : context.assign(line.text);

export const BLOCK_KEYWORDS: Record<string, Keyword> = {
  formula: define,
  macro: define,
  routine: define,
  block: named,
  together: named,
};
