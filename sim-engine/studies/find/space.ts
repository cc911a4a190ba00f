// The values of one design that are worth trying for a wish. They all follow from its parameters.
import { InputError } from '../../base';
import { findCurve, sameName, TASKS } from '../../math';
import {
  isIdle,
  parseValue,
  resolve,
  whyIdle,
  type Design,
  type Parameter,
  type Value,
  type Values,
} from '../../designs';
import { estimateOf } from '../../hardware';
import type { Wish } from './wish';

export interface Axis {
  parameter: Parameter;
  values: Value[];
  /** Its values are sizes, from the least. */
  isOrdered: boolean;
}

export interface Space {
  design: Design;
  start: Values;
  axes: Axis[];
}

/** They say what work is done, and not how. */
const WORKLOAD = ['task', 'jobs'];
const EVERY_VALUE_UP_TO = 8;

export const isDefence = (parameter: Parameter): boolean =>
  parameter.kind === 'choice' && !!parameter.defence;

/** Each is about 1.4 times the last. */
function sizesOf(min: number, max: number, usual: number): number[] {
  const sizes = new Set([min, usual, max]);
  for (let size = 1; size <= EVERY_VALUE_UP_TO; size++) sizes.add(size);
  for (let size = EVERY_VALUE_UP_TO; size < max; size *= 2) sizes.add(size).add(1.5 * size);
  return [...sizes].filter((size) => size >= min && size <= max).sort((a, b) => a - b);
}

function axisOf(parameter: Parameter, hasSecret: boolean): Axis {
  if (parameter.kind !== 'choice') {
    const values = sizesOf(parameter.min, parameter.max, parameter.default);
    return { parameter, values, isOrdered: true };
  }
  const all = (hasSecret && parameter.constantTime) || parameter.choices.map(({ value }) => value);
  const isOrdered = all.every((value) => typeof value === 'number');
  return { parameter, isOrdered, values: isOrdered ? all.toSorted((a, b) => a - b) : all };
}

/** Throws an InputError that says why, if the design is no answer to the wish. */
export function spaceOf(design: Design, { curve, task, fixed }: Wish): Space {
  const parameters = design.parameters(findCurve(curve), task);
  const pinned = Object.entries(fixed).map(([name, value]): [string, Value] => {
    const parameter = parameters.find((each) => sameName(each.name, name));
    if (!parameter) throw new InputError(`It has no parameter ${name}.`);
    return [parameter.name, parseValue(parameter, value)];
  });
  const usual = resolve({ design: design.id, curve, parameters: { task } });
  if (usual.machine.host ?? usual.software)
    throw new InputError('It needs a processor, whose area is not known.');
  const estimate = estimateOf(usual);
  if (typeof estimate === 'string') throw new InputError(estimate);
  const set = Object.fromEntries(pinned);
  const fixedOnes = parameters.filter(({ name }) => Object.hasOwn(set, name));
  const axes = parameters
    .filter(({ kind, name }) => kind !== 'real' && !WORKLOAD.includes(name))
    .filter((parameter) => !isDefence(parameter) && !fixedOnes.includes(parameter))
    .map((parameter) => axisOf(parameter, TASKS[task].scalar !== undefined))
    .map((axis) => ({
      ...axis,
      // An answer on which a fixed value had no effect would not be what was asked for.
      values: axis.values.filter((value) =>
        fixedOnes.every(
          (each) => !whyIdle(each, { [each.name]: set[each.name], [axis.parameter.name]: value }),
        ),
      ),
    }));
  const barred = axes.find(({ values }) => values.length === 0);
  if (barred)
    throw new InputError(
      `No constant-time ${barred.parameter.name} has a use for the values that are set.`,
    );
  const offered = axes.map(({ parameter, values }) => [
    parameter.name,
    // The schedules are listed by the effort that they take.
    parameter.name === 'schedule'
      ? values.at(-1)
      : values.includes(parameter.default)
        ? parameter.default
        : values[0],
  ]);
  const start = Object.fromEntries([...Object.entries(usual.values), ...offered, ...pinned]);
  const idle = fixedOnes.map((each) => whyIdle(each, start)).find(Boolean);
  if (idle) throw new InputError(idle);
  return { design, axes, start };
}

/** With every idle parameter back at its start, so that one machine has one name. */
export function withValue({ axes, start }: Space, from: Values, axis: Axis, value: Value): Values {
  const values = { ...from, [axis.parameter.name]: value };
  for (const { parameter } of axes)
    if (isIdle(parameter, values)) values[parameter.name] = start[parameter.name];
  return values;
}
