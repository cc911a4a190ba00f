// Several programs as one image. They share the host's slots, and one more input says which of them runs.
import { unlessRefused } from '../base';
import { block, type Machine, type Program, type Statement, type Variable } from '../model';
import { inputCheck, isRandom, type MachineFacts } from '../algorithms';
import { layOutVariables } from './allocate';
import { compileAt, type CompileOptions } from './compile';
import { CHECK_PHASE, followedBy, type Image } from './image';

/** Its value is the place of a program in the list. */
export const SELECTOR = 'selector';

function checked(program: Program, target: MachineFacts): Program {
  const { statements, variables } = inputCheck(target, program.variables);
  return {
    ...program,
    variables: [...program.variables, ...variables],
    phases: [{ name: CHECK_PHASE, title: 'Input check', body: statements }, ...program.phases],
  };
}

/** Variables with one key have one slot. They sort so that a point, and a result, lie in consecutive slots. */
function keyOf(variable: Variable, { outputs }: Program): string {
  const { exchange, name } = variable;
  if (!exchange || isRandom(variable)) return name;
  if (exchange.kind === 'output') return `1 ${outputs.indexOf(exchange.output)}`;
  if (exchange.kind === 'constant') return `2 ${exchange.value}`;
  return `0 ${exchange.input} ${exchange.element ?? exchange.fromBit ?? 0}`;
}

/**
 * Calls the routine that has the number of the chosen program, with the zero flag clear. It first clears `outputs`:
 * a task with a short result would otherwise let its host read what a refused run left in the others.
 */
function dispatcher(count: number, outputs: string[]): Program {
  const numbers = Array.from({ length: count }, (_, i) => i);
  const test = (name: string, text: string, n: number): Statement =>
    block({ name, title: 'Which task?', text, inputs: { n: `number${n}` } });
  const clear = outputs.map((name) =>
    block({
      name: 'clear',
      title: 'Clear the result',
      text: 'cleared = number0',
      outputs: { cleared: name },
    }),
  );
  const body = numbers.flatMap((n): Statement[] => [
    test('choose', `d = ${SELECTOR} - n; test(d)`, n),
    {
      kind: 'if',
      on: 'zero',
      then: [test('chosen', 'test(n)', 1), { kind: 'call', routine: String(n) }],
      otherwise: [],
      depends: 'nothing',
    },
  ]);
  return {
    // Writing it permits a run, as writing a scalar does, and a wipe clears it.
    inputs: [{ name: SELECTOR, secret: true }],
    outputs,
    variables: [
      ...outputs.map((name): Variable => ({ name, exchange: { kind: 'output', output: name } })),
      { name: SELECTOR, exchange: { kind: 'input', input: SELECTOR } },
      ...numbers.map((n): Variable => ({
        name: `number${n}`,
        exchange: { kind: 'constant', value: BigInt(n), meaning: String(n) },
      })),
    ],
    phases: [
      { name: 'task', title: 'Choice of task', body: [...clear, ...body, { kind: 'refuse' }] },
    ],
    routines: Object.fromEntries(numbers.map((n) => [n, []])),
  };
}

/** `parts` are the programs' own images. A program keeps its `plans` if they suit this machine too. */
export function link(
  machine: Machine,
  target: MachineFacts,
  given: ({ program: Program } & Pick<CompileOptions, 'plans'>)[],
  patience: number,
): { image: Image; parts: Image[] } {
  const [longest] = given.map(({ program }) => program.outputs).sort((a, b) => b.length - a.length);
  const programs = [
    dispatcher(given.length, longest),
    ...given.map(({ program }) => checked(program, target)),
  ];
  const keys = programs.flatMap((program) =>
    program.variables.flatMap((each) =>
      each.exchange ? [[keyOf(each, program), each] as const] : [],
    ),
  );
  const shared = [...new Map(keys.toReversed())]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, { exchange }]) => ({ name, exchange }));
  const images = programs.map((program, i) => {
    const working = program.variables.filter(({ exchange }) => !exchange);
    const { slots, spare } = layOutVariables(machine, [...shared, ...working]);
    const own = new Map(
      program.variables.map((each) => [each.name, slots.get(keyOf(each, program))!]),
    );
    const compiled = (plans?: CompileOptions['plans']): Image =>
      compileAt(machine, program, { slots: own, spare }, { patience, plans }).image;
    return unlessRefused(() => compiled(given[i - 1]?.plans)) ?? compiled();
  });
  const entries = images.map((_, i) =>
    images.slice(0, i).reduce((sum, { instructions }) => sum + instructions.length, 0),
  );
  const whole = images.reduce(followedBy);
  let next = 1;
  const firstOf = <T>(items: T[], key: (item: T) => unknown): T[] =>
    items.filter((item, i) => items.findIndex((other) => key(other) === key(item)) === i);
  const image: Image = {
    ...whole,
    instructions: whole.instructions.map((each, address) =>
      address < entries[1] && each.jump === 'call'
        ? { ...each, jump: 'always', immediate: entries[next++] }
        : each,
    ),
    inputs: firstOf(
      images.flatMap(({ inputs }) => inputs),
      ({ name }) => name,
    ),
    outputs: [...new Set(images.slice(1).flatMap(({ outputs }) => outputs))],
    phases: firstOf(
      images.flatMap(({ phases }) => phases),
      ({ name }) => name,
    ),
    variables: firstOf(
      images.flatMap(({ variables }) => variables.filter(({ exchange }) => exchange)),
      ({ slot, exchange }) => (exchange!.kind === 'output' ? exchange!.output : slot),
    ).sort((a, b) => a.slot - b.slot),
  };
  return { image, parts: images.slice(1) };
}
