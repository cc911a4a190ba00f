import { TASKS } from '../../math';
import type { Configuration } from './configuration';
import { describeOwn } from './own';
import { changedValues, resolveChoice, taskIn } from './resolve';

const INPUT_NOUNS: Record<string, string> = {
  digest: 'message',
  public: 'public key',
  r: 'signature',
  s: 'signature',
};

/** What a person has written into a configuration, by name. */
export function writtenParts({ own, program }: Configuration): string[] {
  return [
    ...(program === undefined ? [] : ['program']),
    ...(own?.curve ? ['own curve'] : []),
    ...describeOwn(own),
  ];
}

/** What a task calls its scalar, its point or another input, within a sentence. */
export function nounFor(configuration: Configuration, name: string): string {
  const task = taskIn(configuration);
  if (name !== 'scalar' && name !== 'point') return INPUT_NOUNS[name] ?? name;
  return task === 'multiply'
    ? name
    : (TASKS[task][name] ?? name).toLowerCase().replace(/^the /, '');
}

const inputsIn = ({ scalar, point, inputs }: Configuration): string[] =>
  Object.entries({ scalar, point, ...inputs }).flatMap(([name, text]) =>
    text === undefined ? [] : name,
  );

/** What a change of the curve, the design or a formula took away besides, as a sentence. */
export function describeLoss(before: Configuration, after: Configuration): string | undefined {
  const [was, is] = [before, after].map(resolveChoice);
  const dropped = [
    ...new Set(
      inputsIn(before)
        .filter((name) => !inputsIn(after).includes(name))
        .map((name) => nounFor(before, name)),
    ),
    ...writtenParts(before).filter((part) => !writtenParts(after).includes(part)),
  ];
  // Another design has its own parameters, and a formula is known to choose its algorithm.
  const chosen = was.design.id === is.design.id ? changedValues(before) : {};
  const moved = Object.entries(chosen)
    .filter(
      ([name, value]) =>
        name !== 'algorithm' &&
        !(name === 'task' && (was.curve === is.curve || is.values.task !== 'multiply')) &&
        (is.values[name] ?? value) !== value,
    )
    .map(([name, value]) => `${name} went from ${value} to ${is.values[name]}`);
  const unguarded = was.design
    .parameters(was.curve)
    .filter((each) => each.kind === 'choice' && each.defence && chosen[each.name] === 'on')
    .filter(({ name }) => !(name in is.values) && TASKS[taskIn(after)].scalar)
    .map(({ label }) => `you lose the ${label.toLowerCase()}`);
  const list = new Intl.ListFormat('en-GB');
  const losses = [
    ...(dropped.length > 0 ? [`your ${list.format(dropped)} stayed behind`] : []),
    ...moved,
    ...unguarded,
  ];
  return losses.length > 0 ? `With this change, ${losses.join('; ')}.` : undefined;
}
