// All that a host does: it fills some slots before a run and reads some after it.
import type { Phase } from '../../model/program';
import { isLambda } from '../../algorithms/randomise';
import type { Processor } from '../../designs/config/processor';
import { slotBits } from '../../model/machine';
import type { Result } from '../../math/curve';
import { bitField } from '../../math/integers';
import type { Job } from '../../math/job';

export interface SlotValue {
  slot: number;
  name: string;
  value: bigint;
}

/** What a run comes to, on any engine. */
export interface Outcome {
  result: Result;
  cycles: number;
  /** Only the phases that took time. */
  phases: Partial<Record<Phase, number>>;
}

/** Loaded once for a curve. No run overwrites them. */
export function constantSlots({ machine, image }: Processor): (SlotValue & { meaning: string })[] {
  return [
    ...machine.reserved.flatMap(({ slot, name, value, meaning }) =>
      value === undefined ? [] : { slot, name, value, meaning },
    ),
    ...image.variables.flatMap(({ slot, name, exchange }) =>
      exchange?.kind === 'constant'
        ? { slot, name, value: exchange.value, meaning: exchange.meaning }
        : [],
    ),
  ];
}

/** Without λ, which only the simulator takes for a constant: a real host draws one for each run. */
export function fixedConstants(processor: Processor): ReturnType<typeof constantSlots> {
  const lambda = processor.image.variables.find(isLambda);
  return constantSlots(processor).filter(({ slot }) => slot !== lambda?.slot);
}

export function inputSlots({ machine, image }: Processor, job: Job): SlotValue[] {
  return image.variables.flatMap(({ slot, name, exchange }) => {
    if (exchange?.kind === 'input') return { slot, name, value: job.point[exchange.coordinate] };
    if (exchange?.kind !== 'scalar') return [];
    return { slot, name, value: bitField(job.scalar, exchange.fromBit, slotBits(machine)) };
  });
}

export function outputSlots({
  image,
}: Processor): { slot: number; name: string; coordinate: string }[] {
  return image.variables.flatMap(({ slot, name, exchange }) =>
    exchange?.kind === 'output' ? { slot, name, coordinate: exchange.coordinate } : [],
  );
}

export function readResult(
  processor: Processor,
  flags: { infinity: boolean; refused: boolean },
  read: (slot: number) => bigint,
): Result {
  if (flags.refused) return 'refused';
  if (flags.infinity) return 'infinity';
  return Object.fromEntries(
    outputSlots(processor).map(({ slot, coordinate }) => [coordinate, read(slot)]),
  );
}
