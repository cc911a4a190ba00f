import type { Machine } from '../../model';
import { isBlind, isLambda } from '../../algorithms';
import type { Image } from '../../compile';
import { inputParts, outputSlots } from '../../simulate';

/** The slots that a host uses for each run. A write to any other is one of a constant. */
export interface HostSlots {
  /** Those that are wiped, and of which one must be written before a run. */
  scalar: number[];
  /** Those above are among them. */
  inputs: number[];
  result: number[];
  lambda?: number;
  blind?: number;
}

export function hostSlotsOf(image: Image): HostSlots {
  const of = (secret: boolean): number[] =>
    inputParts(image).flatMap(({ input, slot }) => (input.secret === secret ? slot : []));
  const [secret, open] = [of(true), of(false)];
  const [lambda, blind] = [isLambda, isBlind].map((is) => image.variables.find(is)?.slot);
  return {
    // With none of these a core would never start, so a program without a secret treats all as one.
    scalar: secret.length > 0 ? secret : open,
    inputs: [...secret, ...open, ...[lambda, blind].filter((slot) => slot !== undefined)],
    result: outputSlots({ image }).map(({ slot }) => slot),
    lambda,
    blind,
  };
}

/** For a model that serves every program: any slot can be written and read, and no write wipes. */
export function openSlots({ slots }: Machine): HostSlots {
  const all = [...Array(slots).keys()];
  return { scalar: all, inputs: all, result: all };
}
