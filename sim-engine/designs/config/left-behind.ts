import type { Configuration } from './configuration';
import { describeOwn } from './own';
import { changedValues, resolveChoice } from './resolve';

/** What a person has written into a configuration, by name. */
export function writtenParts({ own, program }: Configuration): string[] {
  return [
    ...(program === undefined ? [] : ['program']),
    ...(own?.curve ? ['own curve'] : []),
    ...describeOwn(own),
  ];
}

/** What a change of the curve, the design or a formula took away besides, as a sentence. */
export function describeLoss(before: Configuration, after: Configuration): string | undefined {
  const [was, is] = [before, after].map(resolveChoice);
  const dropped = [
    ...(['scalar', 'point', 'inputs'] as const).filter(
      (name) => before[name] !== undefined && after[name] === undefined,
    ),
    ...writtenParts(before).filter((part) => !writtenParts(after).includes(part)),
  ];
  // Another design has its own parameters, and a formula is known to choose its algorithm.
  const moved = Object.entries(was.design.id === is.design.id ? changedValues(before) : {})
    .filter(
      ([name, value]) =>
        name !== 'algorithm' &&
        !(name === 'task' && (was.curve === is.curve || is.values.task !== 'multiply')) &&
        (is.values[name] ?? value) !== value,
    )
    .map(([name, value]) => `${name} went from ${value} to ${is.values[name]}`);
  const list = new Intl.ListFormat('en-GB');
  const losses = [
    ...(dropped.length > 0 ? [`your ${list.format(dropped)} stayed behind`] : []),
    ...moved,
  ];
  return losses.length > 0 ? `With this change, ${losses.join('; ')}.` : undefined;
}
