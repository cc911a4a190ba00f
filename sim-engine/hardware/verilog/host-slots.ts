import { isLambda } from '../../algorithms/randomise';
import type { Image } from '../../compile/image';
import type { Machine } from '../../model/machine';

/** The slots that a host uses for each run. A write to any other is one of a constant. */
export interface HostSlots {
  scalar: number[];
  /** The scalar's are among them. */
  inputs: number[];
  result: number[];
  lambda?: number;
}

export function hostSlotsOf({ variables }: Image): HostSlots {
  const of = (kind: string): number[] =>
    variables.flatMap(({ exchange, slot }) => (exchange?.kind === kind ? slot : []));
  const lambda = variables.find(isLambda)?.slot;
  const inputs = [...of('scalar'), ...of('input'), ...(lambda === undefined ? [] : [lambda])];
  return { scalar: of('scalar'), inputs, result: of('output'), lambda };
}

/** For a model that serves every program: any slot can be written and read, and no write wipes. */
export function openSlots({ slots }: Machine): HostSlots {
  const all = [...Array(slots).keys()];
  return { scalar: all, inputs: all, result: all };
}
