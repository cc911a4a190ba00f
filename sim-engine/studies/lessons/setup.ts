// The workbench that a step is about, and how another differs from it.
import { resolveJob, sameResult, TASKS } from '../../math';
import { resolveChoice, taskIn, type Configuration } from '../../designs';
import { parseLink, type SharedLink } from '../links/link';
import { evaluate, fillPlaces, parseExpression, type Lookup } from './expression';
import { splitLink, type Lesson, type LessonStep } from './lesson';

export interface Setup extends SharedLink {
  screen: string;
}

/** What a step can leave free, besides the parameters and its task's inputs. `own` is a formula, a machine, a unit or a program. */
export const FREEDOMS = ['design', 'curve', 'own', 'scalar', 'point'];

/** The steps that share a workbench with this one: from the last that has a link, up to itself. */
export function stretchOf({ steps }: Lesson, at: number): LessonStep[] {
  const before = steps.slice(0, at + 1);
  return before.slice(before.findLastIndex(({ link }) => link));
}

export function setupOf(lesson: Lesson, at: number, lookup: Lookup): Setup {
  const filled = fillPlaces(stretchOf(lesson, at)[0].link!, (source) =>
    encodeURIComponent(String(evaluate(source, lookup))),
  );
  const { screen, query } = splitLink(filled);
  return { screen, ...parseLink(query) };
}

/** Version 1 could not say what is free. There all is, but another design must be asked for by name. */
export function freedomAt(lesson: Lesson, at: number): (name: string, value?: string) => boolean {
  const stretch = stretchOf(lesson, at);
  if (lesson.version > 1) {
    const names = stretch.flatMap(({ controls = [], free = [] }) => [...controls, ...free]);
    // One field holds both halves of a signature.
    return (name) => names.includes(name) || (name === 's' && names.includes('r'));
  }
  const designs = stretch
    .flatMap(({ question }) => question?.needs ?? [])
    .flatMap(({ that }) => parseExpression(that).uses)
    .flatMap(({ name, compared }) => (name === 'design' && compared) || []);
  return (name, value) =>
    name !== 'design' || designs.some((each) => (each.with === value) === each.equal);
}

/** In a sentence, the first thing that the step did not leave free and that `now` has otherwise. */
export function departureFrom(
  lesson: Lesson,
  at: number,
  { configuration }: Setup,
  now: Configuration,
): string | undefined {
  const isFree = freedomAt(lesson, at);
  const [wanted, found] = [configuration, now].map(resolveChoice);
  const { design, curve } = found;
  if (design.id !== wanted.design.id)
    return isFree('design', design.id)
      ? undefined
      : `This step is about “${wanted.design.shortName}”, and the workbench has “${design.shortName}”.`;
  if (curve.id !== wanted.curve.id)
    return isFree('curve')
      ? undefined
      : `This step is about the curve ${wanted.curve.id}, and the workbench has ${curve.id}.`;
  const [task, other] = [configuration, now].map(taskIn);
  if (task !== other)
    return isFree('task')
      ? undefined
      : `This step’s task is “${TASKS[task].label}”, and the workbench has “${TASKS[other].label}”.`;
  const sameOwn =
    JSON.stringify(wanted.own) === JSON.stringify(found.own) &&
    configuration.program === now.program;
  if (!sameOwn && !isFree('own'))
    return 'The workbench has another formula, machine, unit or program than this step.';
  const changed = design
    .parameters(curve)
    .find(
      ({ name }) =>
        !isFree(name) && name in wanted.values && wanted.values[name] !== found.values[name],
    );
  if (changed) {
    const [was, is] = [wanted, found].map(({ values: { [changed.name]: value } }) =>
      changed.kind === 'choice'
        ? (changed.choices.find((choice) => choice.value === value)?.label ?? value)
        : value,
    );
    return `This step has ${changed.label} at “${was}”, and the workbench has “${is}”.`;
  }
  const [given, typed] = [configuration, now].map((each) => resolveJob(curve, each, task));
  if (given.scalar !== typed.scalar && !isFree('scalar'))
    return 'The workbench has another scalar than this step.';
  if (!sameResult(given.point, typed.point) && !isFree('point'))
    return 'The workbench has another point than this step.';
  const input = Object.keys({ ...given.inputs, ...typed.inputs }).find(
    (name) => given.inputs?.[name] !== typed.inputs?.[name] && !isFree(name),
  );
  if (input) return `The workbench has another ${input} than this step.`;
}
