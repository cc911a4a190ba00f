// A paper's own algorithm is the one to explore, but its time may tell the scalar. What leaves as
// hardware gets the machine's constant-time algorithm, unless the person asked for another.
import { sameName } from '../../math';
import type { ChoiceParameter } from '../design';
import type { Configuration } from './configuration';
import { isIdle } from './parameters';
import { resolveChoice } from './resolve';

export interface SaferChoice {
  configuration: Configuration;
  /** The labels of the algorithm that it has, and of the one that it replaces. */
  algorithm: string;
  replaces: string;
  /** Whether all that bears on the algorithm was at its default, so that nothing is overruled. */
  wasDefault: boolean;
}

/** The same machine with its constant-time algorithm, if it has one and runs another of its own. */
export function saferChoice(configuration: Configuration): SaferChoice | undefined {
  const { design, curve, values, own } = resolveChoice(configuration);
  const parameters = design.parameters(curve);
  const algorithm = parameters.find(
    (each): each is ChoiceParameter => each.kind === 'choice' && each.constantTime !== undefined,
  );
  if (!algorithm || own?.formulas || configuration.program !== undefined) return undefined;
  const { name, choices } = algorithm;
  const [constantTime] = algorithm.constantTime!;
  if (algorithm.constantTime!.includes(values[name])) return undefined;
  const idle = parameters.filter(
    (each) => each.idleWhile?.[0] === name && isIdle(each, { [name]: constantTime }),
  );
  const labelOf = (value: unknown): string => choices.find((each) => each.value === value)!.label;
  const defaults = Object.fromEntries(idle.map((each) => [each.name, each.default]));
  return {
    configuration: {
      ...configuration,
      parameters: { ...values, ...defaults, [name]: constantTime },
    },
    algorithm: labelOf(constantTime),
    replaces: labelOf(values[name]),
    wasDefault: [algorithm, ...idle].every((each) => values[each.name] === each.default),
  };
}

/** For a configuration in which a parameter that is left out was not asked for: not for a saved one. */
export function forHardware(configuration: Configuration): {
  configuration: Configuration;
  note?: string;
} {
  const named = Object.keys(configuration.parameters ?? {}).some((each) =>
    sameName(each, 'algorithm'),
  );
  const safer = named ? undefined : saferChoice(configuration);
  if (!safer?.wasDefault) return { configuration };
  const { algorithm } = resolveChoice(configuration).values;
  return {
    configuration: safer.configuration,
    note: `The core runs the constant-time algorithm, ${safer.configuration.parameters!.algorithm}. The paper's own is for public scalars only: set algorithm=${algorithm} to get it.`,
  };
}
