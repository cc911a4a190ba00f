// Puts an input in force. Each function throws an InputError, and changes nothing, if it is not valid.
import { InputError, unlessRefused } from '../../../sim-engine/base';
import { TASKS, type JobText, type Notation } from '../../../sim-engine/math';
import {
  keyOrText,
  nounFor,
  resolveChoice,
  storedInputs,
  storedJob,
  taskIn,
  typedIn,
  withCurve,
  type Configuration,
  type GivenInput,
  type Key,
} from '../../../sim-engine/designs';
import { edit, session, tellLoss } from '../session';

type Name = 'scalar' | 'point';

/** A file arrives later than the render that asked for it. */
const present = (): Configuration => session.get().configuration!;

/** A key takes the place of all that its box held, wherever in that it was pasted. */
export const holdsKey = (typed: string): boolean => unlessRefused(() => keyOrText(typed)) !== typed;

/** A key brings its curve, unless that would cost the task, or the other box what was put there. */
function onCurveOf(configuration: Configuration, name: Name, key: Key): Configuration {
  const { curve } = resolveChoice(configuration);
  if (key.curve.id === curve.id) return configuration;
  const [task, typed] = [TASKS[taskIn(configuration)], typedIn(configuration)];
  const begins = `The key is for ${key.own ? 'a curve of its own' : key.curve.id}`;
  const obstacle = task.whyNot(key.curve);
  if (obstacle) throw new InputError(`${begins}, but ${task.label} ${obstacle}.`);
  const other = name === 'scalar' ? 'point' : 'scalar';
  if (task[other] && typed[other]) {
    const noun = nounFor(configuration, other);
    throw new InputError(
      `${begins}, but your ${noun} is for ${curve.id}. Reset the ${noun} first, or use a key for ${curve.id}.`,
    );
  }
  const own = key.own ? { ...configuration.own, curve: key.own } : configuration.own;
  // The message or the signature may have been given first.
  return { ...withCurve(configuration, key.curve.id, own), inputs: typed.inputs };
}

/** What equals the task's example is not kept as typed. */
function put(field: string, placed: Configuration, given: JobText): Configuration {
  const whole = { ...placed, ...given };
  const typed = typedIn(whole);
  const kept = Object.keys(given).map((name) => [name, typed[name as keyof JobText]]);
  const next = { ...whole, ...Object.fromEntries(kept) };
  edit(field, next);
  return next;
}

export function enterNumber(
  name: Name,
  typed: string | Uint8Array,
  notation: Notation,
): Configuration {
  const [before, given] = [present(), keyOrText(typed)];
  const placed = typeof given === 'string' ? before : onCurveOf(before, name, given);
  const { curve } = resolveChoice(placed);
  const stored = storedJob(curve, { [name]: given, notation });
  const next = put(name, placed, stored);
  if (placed !== before) tellLoss({ ...before, [name]: undefined }, next);
  return next;
}

export const resetNumber = (name: Name): Configuration =>
  put(name, present(), { [name]: undefined });

export function enterInputs(given: Record<string, GivenInput>, notation?: Notation): Configuration {
  const before = present();
  const stored = storedInputs(resolveChoice(before).curve, taskIn(before), given, notation);
  return put(Object.keys(given).join(), before, { inputs: { ...before.inputs, ...stored } });
}

export function resetInputs(...names: string[]): Configuration {
  const before = present();
  const others = Object.entries(before.inputs ?? {}).filter(([name]) => !names.includes(name));
  return put(names.join(), before, { inputs: Object.fromEntries(others) });
}
