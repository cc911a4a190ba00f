// Holds every name in a lesson to the design that its step runs, so a slip is found on loading it.
import { InputError, quote, unlessRefused, within } from '../../base';
import { findCurve, isOwnCurve, outputsOf, taskOf, type TaskName } from '../../math';
import { allBlocks, OPCODES } from '../../model';
import { CHECK_PHASE, WAIT_KINDS } from '../../compile';
import {
  curvesFor,
  DESIGNS,
  resolve,
  withCurve,
  withTask,
  type Configuration,
} from '../../designs';
import { portId } from '../../drawing';
import { parseLink, type SharedLink } from '../links/link';
import { parseExpression, placesIn, type Use } from './expression';
import { describeStep, expressionsOf, keptTexts, splitLink, type Lesson } from './lesson';
import { argumentsOf, SELECTED_FACTS, UNIT_FACTS } from './readings';
import { FREEDOMS, freedomAt, stretchOf } from './setup';
import { TERM } from './text';

/** The parts of the workbench that every design has. */
const REGIONS =
  'summary checks advice settings diagram inspector timeline transport overview narration'.split(
    ' ',
  );

const PIPELINE_PARTS = 'fetch decode execute registers alu extension memory'.split(' ');
const SYSTEM_PARTS = {
  'multi-core': ['core', 'divider', 'queue'],
  'shared-core': ['core', 'host', 'link', 'queue'],
};

/** The names that only the page knows. */
export interface PageNames {
  panes: string[];
  terms: string[];
}

type Resolved = ReturnType<typeof resolve>;
type Check = (what: string, name: string | undefined, names: Names) => void;
type Names = readonly string[] | ((built: Resolved) => string[]);

const parametersOf = ({ design, curve }: Resolved): string[] =>
  design.parameters(curve).map(({ name }) => name);
const blocksOf = ({ program }: Resolved): string[] => allBlocks(program).map(({ name }) => name);
const phasesOf = ({ program }: Resolved): string[] => [
  CHECK_PHASE,
  ...program.phases.map(({ name }) => name),
];
const unitsOf = ({ machine }: Resolved): string[] => machine.units.map(({ id }) => id);
const coordinatesOf = ({ curve }: Resolved): string[] => Object.keys(curve.base);
const resultsOf = ({ curve, job }: Resolved): string[] => outputsOf(curve, job);
const inputsOf = ({ job }: Resolved): string[] => taskOf(job).inputs.map(({ name }) => name);

const partsOf = (built: Resolved): string[] => {
  const { memories, ports } = built.machine;
  return [
    ...REGIONS,
    ...unitsOf(built),
    ...(built.software ? PIPELINE_PARTS : ['sequencer']),
    ...(built.machine.host ? ['host', 'bus'] : []),
    ...(built.system ? SYSTEM_PARTS[built.system.kind] : []),
    ...memories.map(({ id }) => id),
    ...ports.map((_, port) => portId(built.machine, port)),
  ];
};

/** A step's link without the fields that an earlier answer fills in. Nothing, if it needs those. */
function fixedLink(link: string): SharedLink | undefined {
  const fields = splitLink(link).query.split('&');
  const fixed = fields.filter((field) => placesIn(field).length === 0);
  const decisive = fields.some((field) => /^(design|curve)=/.test(field) && !fixed.includes(field));
  return decisive ? undefined : parseLink(fixed.join('&'));
}

/** The step's own build first, and then each that one change by the student can make of it. */
function* buildsAt(lesson: Lesson, at: number, start: Configuration): Generator<Resolved> {
  const isFree = freedomAt(lesson, at);
  const others = DESIGNS.filter(({ id }) => isFree('design', id)).map(({ id }) => ({ design: id }));
  for (const configuration of [start, ...others]) {
    const built = resolve(configuration);
    yield built;
    const { design, curve, values } = built;
    const changes = design
      .parameters(curve)
      .filter(({ name }) => isFree(name))
      .flatMap((parameter) =>
        (parameter.kind === 'choice'
          ? parameter.choices.map(({ value }) => value)
          : [parameter.min, parameter.max]
        ).map(
          (value) => () =>
            parameter.name === 'task'
              ? withTask(configuration, value as TaskName)
              : { ...configuration, parameters: { ...values, [parameter.name]: value } },
        ),
      );
    const kinds = new Map(curvesFor(configuration).map(({ kind, id }) => [kind, id]));
    const curves = isFree('curve') ? [...kinds.values()] : [];
    for (const change of [...changes, ...curves.map((id) => () => withCurve(configuration, id))]) {
      const other = unlessRefused(() => resolve(change()));
      if (other) yield other;
    }
  }
}

function checkerAt(lesson: Lesson, at: number, start?: Configuration): Check {
  return (what, name, names) => {
    if (name === undefined) return;
    const known = new Set(typeof names === 'function' ? [] : names);
    if (typeof names === 'function') {
      if (!start) return;
      for (const built of buildsAt(lesson, at, start)) {
        for (const each of names(built)) known.add(each);
        if (known.has(name)) return;
      }
    }
    if (!known.has(name))
      throw new InputError(
        `There is no ${what} ${quote(name)}. Choose from ${[...known].join(', ')}.`,
      );
  };
}

function checkBlock(check: Check, name?: string): void {
  // The check of the input is added only by compiling.
  if (!name?.startsWith(`${CHECK_PHASE}-`)) check('block', name, blocksOf);
}

function checkSelected(check: Check, fact?: string, value?: string): void {
  check('fact of an operation called', fact, SELECTED_FACTS);
  if (fact === 'opcode') check('opcode', value, OPCODES);
  if (fact === 'wait') check('wait', value, [...WAIT_KINDS, 'nothing']);
  if (fact === 'unit') check('unit', value, unitsOf);
  if (fact === 'block') checkBlock(check, value);
}

function checkSetting(check: Check, name?: string, value?: string): void {
  check('parameter', name, parametersOf);
  if (name === undefined) return;
  check(`${name} called`, value, ({ design, curve }) =>
    design
      .parameters(curve)
      .flatMap((each) => (each.name === name && each.kind === 'choice' ? each.choices : []))
      .map((choice) => String(choice.value)),
  );
}

function checkUse(check: Check, { name, args, compared }: Use): void {
  const [argument, value] = [args[0], compared?.with];
  if (args.length !== argumentsOf(name))
    throw new InputError(`${name} takes ${argumentsOf(name) ? 'one argument' : 'no argument'}.`);
  if (['count', 'latency', 'interval', 'work', 'traffic', 'hold', 'running'].includes(name))
    check('opcode', argument, OPCODES);
  if (['block', 'runs', 'usage'].includes(name)) checkBlock(check, argument);
  if (name === 'phase') check('phase', argument, phasesOf);
  if (name === 'point') check('coordinate', argument, coordinatesOf);
  if (name === 'result') check('part of the result called', argument, resultsOf);
  if (name === 'input' || name === 'given') check('input', argument, inputsOf);
  if (name === 'unit') check('fact of a unit called', argument, UNIT_FACTS);
  if (name === 'set') checkSetting(check, argument, value);
  if (name === 'selected') checkSelected(check, argument, value);
  if (name === 'design')
    check(
      'design',
      value,
      DESIGNS.map(({ id }) => id),
    );
  if (name === 'curve' && value && !isOwnCurve(value)) check('curve', value, [findCurve(value).id]);
}

function checkStep(lesson: Lesson, at: number, { panes, terms }: PageNames): void {
  const step = lesson.steps[at];
  const link = fixedLink(stretchOf(lesson, at)[0].link!);
  const check = checkerAt(lesson, at, link?.configuration);
  for (const name of step.controls ?? [])
    check('control', name, (built) => [
      ...parametersOf(built),
      'curve',
      'scalar',
      'point',
      ...inputsOf(built),
    ]);
  for (const name of step.free ?? [])
    check('setting', name, (built) => [...parametersOf(built), ...FREEDOMS, ...inputsOf(built)]);
  for (const name of step.light ?? []) check('part', name, partsOf);
  for (const pane of [link?.view.pane, step.show?.pane]) check('pane', pane, panes);
  check('phase', step.show?.phase, phasesOf);
  checkBlock(check, step.show?.block);
  const remembered = lesson.steps.flatMap(({ remember = {} }) => Object.keys(remember));
  for (const source of [...expressionsOf(step), ...placesIn(step.question?.why ?? '')])
    for (const use of parseExpression(source).uses)
      if (!remembered.includes(use.name)) checkUse(check, use);
  if (lesson.version === 1) return;
  for (const [, term] of [...keptTexts(step), step.question?.hint].join('\n').matchAll(TERM))
    check('term', term, terms);
}

/** Throws at the first control, block, opcode, part or other name that its step cannot have. */
export function checkNames(lesson: Lesson, page: PageNames): void {
  lesson.steps.forEach((_, at) =>
    within(describeStep(lesson, at), () => checkStep(lesson, at, page)),
  );
}
