// From an algorithm's text to a program, for one curve and one machine.
import { sameName } from '../../math';
import { allBlocks, type Program } from '../../model';
import type { MachineFacts } from '../exchange';
import { BLOCK_KEYWORDS, callOrAssign } from './calls';
import { Context, type Keyword, type Methods, type Source } from './context';
import { CONTROL_KEYWORDS } from './control';
import { DECLARATIONS } from './declarations';
import { libraryLines, taskOfText } from './library';
import { AlgorithmError, listOf, Mistake, parseLines, partsOf, refuse } from './lines';
import { ID, NAME, type Meaning } from './scope';
import { markBranches } from './secrets';

function readText(text: Source['main'], names: [string, Meaning][], context: Context): void {
  if (typeof text !== 'string') {
    const lines = parseLines(text.text);
    // Otherwise a library that stands around it would take the blame.
    if (lines.length === 0) throw new AlgorithmError(undefined, 'It does nothing.');
    return context.readWith(names, undefined, lines);
  }
  context.libraries.add(text);
  context.readWith(names, text, libraryLines(text));
}

function algorithmOf({
  source: { main, algorithm, guards = [] },
  file = '',
}: Context): Source['main'] {
  const depth = guards.indexOf(file) + 1;
  if (!algorithm && depth === 0) refuse('Only a task uses an algorithm.');
  return guards[depth] ?? algorithm ?? main;
}

const use: Keyword = ({ text }, context) => {
  const [file, list = '', keepsPhases] = partsOf(
    text,
    new RegExp(String.raw`^(${ID})(?:\s+with\s+(.+?)(\s+keeping\s+its\s+phases)?)?$`),
    'use points',
  );
  const names = listOf(list).map((item): [string, Meaning] => {
    const [name, value] = partsOf(item, /^(\w+)\s*=\s*(.+)$/, 'use algorithm with k = e');
    return [name, context.scope.meaning(value)];
  });
  const chosen = file === 'algorithm' ? algorithmOf(context) : file;
  context.close();
  context.inside(list && !keepsPhases ? 'with' : 'use', () => readText(chosen, names, context));
};

const each: Keyword = ({ text, body }, context) => {
  const [name, ...ends] = partsOf(
    text,
    new RegExp(String.raw`^(${NAME})\s+from\s+(.+)\s+to\s+(.+)$`),
    'each i from 1 to 3',
  );
  const [from, to] = ends.map((end) => context.scope.count(end, -1024, 1024, 'An end of “each”'));
  for (let i = from; i <= to; i++) context.readWith([[name, BigInt(i)]], context.file, body);
};

/** The first has been read already, to choose the task. Another would have no effect. */
const task: Keyword = ({ text }, { file, source: { main, algorithm } }) => {
  const own = [main, algorithm].find((each) => typeof each === 'object');
  if (!file && !sameName(text, taskOfText(own!.text) ?? 'multiply'))
    refuse('A text has one task, on a line of its own, such as “task ecdh”.');
};

const KEYWORDS: Record<string, Keyword> = {
  ...DECLARATIONS,
  ...BLOCK_KEYWORDS,
  ...CONTROL_KEYWORDS,
  use,
  each,
  when: ({ text, body, otherwise = [] }, context) =>
    context.read(context.file, context.scope.number(text) ? body : otherwise),
  task,
};

/** What nothing reads or writes takes no slot. */
function programOf(context: Context, routines: Program['routines']): Program {
  const { phases, scope, needs, blinded, libraries } = context;
  const { inputs, outputs } = context.interface;
  const used = new Set(
    allBlocks({ phases, routines }).flatMap(({ inputs, outputs, borrows = [] }) => [
      ...[...Object.values(inputs), ...Object.values(outputs)].map(({ variable }) => variable),
      ...borrows,
    ]),
  );
  return {
    inputs: inputs.toSorted((a, b) => Number(b.secret) - Number(a.secret)),
    outputs,
    variables: [...scope.variables.values()].filter(
      ({ name, exchange }) => used.has(name) || (exchange && exchange.kind !== 'constant'),
    ),
    phases,
    routines,
    needs,
    blinded,
    anyCurve: !scope.readsCurve,
    libraries: [...libraries],
  };
}

/** Throws an AlgorithmError. */
export function elaborate(source: Source, target: MachineFacts, methods: Methods = {}): Program {
  const context = new Context(source, target, methods, (line) =>
    (line.word ? KEYWORDS[line.word] : callOrAssign)(line, context),
  );
  try {
    readText((!source.algorithm && source.guards?.[0]) || source.main, [], context);
    const routines = [...context.definitions]
      .filter(([name]) => context.called.has(name))
      .map(([name, { line, file }]) => [name, context.statementsOf('routine', line.body, file)]);
    if (context.phases.length === 0) refuse('It does nothing.');
    const program = programOf(context, Object.fromEntries(routines));
    markBranches(program);
    return program;
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const { line, file } = context;
    throw new AlgorithmError(
      line,
      file ? `${error.message} That is in the library ${file}.` : error.message,
    );
  }
}
