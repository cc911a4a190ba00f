// Holds the curve, the task and the algorithm fixed across designs, so that only the hardware differs.
import { InputError } from '../../base';
import { CURVES, ownCurve, tasksOn, type Curve, type TaskName } from '../../math';
import {
  resolve,
  resolveChoice,
  taskIn,
  withCurve,
  withTask,
  type Choice,
  type ChoiceParameter,
} from '../../designs';
import type { ComparedDesign } from './comparison';

export const ALGORITHM = 'algorithm';

function builds(make: () => Choice): boolean {
  try {
    resolve(make());
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Absent for a design that runs one algorithm only. */
export function algorithmParameterOf(choice: Choice): ChoiceParameter | undefined {
  const { design, curve } = resolveChoice(choice);
  const parameter = design.parameters(curve).find(({ name }) => name === ALGORITHM);
  return parameter?.kind === 'choice' ? parameter : undefined;
}

function withAlgorithm(choice: Choice, algorithm: string): Choice {
  if (!algorithmParameterOf(choice)) return choice;
  return { ...choice, parameters: { ...choice.parameters, [ALGORITHM]: algorithm } };
}

export function commonCurves(choices: Choice[]): Curve[] {
  const designs = choices.map((choice) => resolveChoice(choice).design);
  const own = new Map(
    choices
      .flatMap(({ own }) => (own?.curve ? ownCurve(own.curve) : []))
      .map((curve) => [curve.id, curve]),
  );
  return [...own.values(), ...CURVES].filter(({ kind }) =>
    designs.every(({ curveKinds }) => curveKinds.includes(kind)),
  );
}

const onTask = (choice: ComparedDesign, task: TaskName): ComparedDesign =>
  taskIn(choice) === task ? choice : withTask(choice, task);

/** Those that every design can do on its curve, as it is now set. */
export function commonTasks(choices: Choice[]): TaskName[] {
  return tasksOn(resolveChoice(choices[0]).curve).filter((task) =>
    choices.every(
      (choice) => builds(() => onTask(choice, task)) && taskIn(onTask(choice, task)) === task,
    ),
  );
}

/** Those that every design with a choice of algorithm can run, as it is now set. */
export function commonAlgorithms(choices: Choice[]): ChoiceParameter['choices'] {
  const offered = choices.map(algorithmParameterOf).find(Boolean)?.choices ?? [];
  return offered.filter(({ value }) =>
    choices.every((choice) => builds(() => withAlgorithm(choice, String(value)))),
  );
}

/**
 * The designs on one curve, one task and one algorithm: those wished for, or else the first in use
 * that suit them all. Where they have none in common, each keeps its own.
 */
export function holdAlike(
  choices: ComparedDesign[],
  wish: { curve?: string; task?: TaskName; algorithm?: string } = {},
): ComparedDesign[] {
  const curves = commonCurves(choices).map(({ id }) => id);
  const inUse = choices.map((choice) => resolveChoice(choice).curve.id);
  const curve = [wish.curve, ...inUse, ...curves].find((id) => id && curves.includes(id));
  // One design's own curve is lent to the others.
  const lent = choices
    .map(({ own }) => own?.curve)
    .find((text) => text && ownCurve(text).id === curve);
  const placed = curve
    ? choices.map((choice) =>
        withCurve(choice, curve, lent ? { ...choice.own, curve: lent } : choice.own),
      )
    : choices;
  const wanted = [wish.task ?? [], placed.map(taskIn)].flat();
  const tasks = new Set(wanted).size > 1 ? commonTasks(placed) : [];
  const task = [...wanted, ...tasks].find((each) => tasks.includes(each));
  const moved = task ? placed.map((choice) => onTask(choice, task)) : placed;
  const algorithms = commonAlgorithms(moved).map(({ value }) => String(value));
  const running = moved.map((choice) => String(resolveChoice(choice).values[ALGORITHM]));
  const algorithm = [wish.algorithm, ...running, ...algorithms].find(
    (value) => value && algorithms.includes(value),
  );
  return algorithm ? moved.map((choice) => withAlgorithm(choice, algorithm)) : moved;
}
