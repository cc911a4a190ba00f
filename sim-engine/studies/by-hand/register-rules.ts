// Whether every result finds a register, on a machine that has few. The scheduler's placer decides.
import { placementName, Placer, valueName } from '../../compile';
import type { DataFlow } from './data-rules';
import type { Draft, Exercise } from './exercise';
import type { Violation } from './findings';

/** Enough for every order of five operations in one cycle. */
const MOST_ORDERS = 120;

function* permutations(items: number[]): Generator<number[]> {
  if (items.length < 2) return yield items;
  for (const [i, item] of items.entries())
    for (const rest of permutations(items.toSpliced(i, 1))) yield [item, ...rest];
}

function shortage(
  { graph }: Exercise,
  draft: Draft,
  placer: Placer,
  placed: number[],
  step: number,
): Violation {
  const holders = new Map<number, number>();
  placed.forEach((each, i) => {
    const { register } = placer.placements[i];
    if (register !== undefined) holders.set(register, each);
  });
  const held = [...holders.values()].map((each) => valueName(graph, draft[each].value)).join(', ');
  const { start } = draft[step];
  const count = holders.size === 1 ? 'The one' : `All ${holders.size}`;
  const message = `No register is free for ${placementName(graph, draft[step])} in cycle ${start}. ${count} that the variables leave must still hold ${held}.`;
  return {
    kind: 'registers',
    step,
    other: placed.findLast((each) => [...holders.values()].includes(each)),
    message,
  };
}

/**
 * Within a cycle, an operation can take the register that another reads for the last time, if it
 * is placed second. So this also finds the order in which to replay each cycle's steps.
 */
export function assignRegisters(
  exercise: Exercise,
  draft: Draft,
  byStart: number[],
  { precedes }: DataFlow,
): { order: number[]; violations: Violation[] } {
  const placer = new Placer(exercise.machine, exercise.graph);
  const order: number[] = [];
  const misfit = (steps: number[]): number | undefined =>
    steps.find((step) => {
      const { value, routing, option, start } = draft[step];
      return !placer.put(value, routing, option, start) || placer.overflow > 0;
    });
  const rewind = (): void => {
    placer.clear();
    misfit(order);
  };
  const arrange = (steps: number[]): number[] | undefined => {
    let tried = 0;
    for (const each of permutations(steps)) {
      if (tried++ === MOST_ORDERS) break;
      const reversed = precedes.some(
        ([reader, writer]) => each.includes(writer) && each.indexOf(reader) > each.indexOf(writer),
      );
      if (reversed) continue;
      if (misfit(each) === undefined) return each;
      rewind();
    }
    return undefined;
  };
  for (const cycle of new Set(byStart.map((step) => draft[step].start))) {
    const steps = byStart.filter((step) => draft[step].start === cycle);
    const arranged = arrange(steps);
    if (!arranged) {
      const step = misfit(steps)!;
      const placed = [...order, ...steps.slice(0, steps.indexOf(step))];
      return { order: byStart, violations: [shortage(exercise, draft, placer, placed, step)] };
    }
    order.push(...arranged);
  }
  return { order, violations: [] };
}
