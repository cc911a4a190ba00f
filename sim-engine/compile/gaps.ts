// A unit that reads, computes and then writes leaves its port free in between. These rules put other
// units' operations into that gap.
import { ANY_UNIT } from './placer';
import type { Option, Task, TaskGraph } from './task-graph';

const gapOf = ({ table: { reads, write } }: Option): number =>
  write ? write.from - reads.at(-1)!.to : 0;

/** Whether a task's first unit can do it with gaps of several lengths. */
export const isElastic = ({ options: [first, second] }: Task): boolean =>
  second?.unit === first.unit && gapOf(second) > gapOf(first);

/**
 * For the task at one place of an order: the way whose gap just holds the independent tasks that come
 * next. With several such units there is no telling whose gap they will take, so it leaves that open.
 */
export function fittingWay({ tasks }: TaskGraph, order: number[], at: number): number {
  const { options } = tasks[order[at]];
  if (options.at(-1)!.unit !== options[0].unit) return ANY_UNIT;
  let wanted = 0;
  for (let next = at + 1; next < order.length; next++) {
    const task = tasks[order[next]];
    const { latency } = task.options[0].table;
    if (
      isElastic(task) ||
      task.after.includes(order[at]) ||
      wanted + latency > gapOf(options.at(-1)!)
    )
      break;
    wanted += latency;
  }
  return options.findIndex((option) => gapOf(option) >= wanted);
}

/** By urgency, but after each elastic task whatever can fill its gap, and others only when they must. */
export function gapFillingOrder({ tasks }: TaskGraph, urgency: number[]): number[] {
  const order: number[] = [];
  let [room, opener] = [0, -1];
  while (order.length < tasks.length) {
    const ready = [...tasks.keys()]
      .filter(
        (task) => !order.includes(task) && tasks[task].after.every((each) => order.includes(each)),
      )
      .sort((a, b) => urgency[b] - urgency[a]);
    const latency = (task: number): number => tasks[task].options[0].table.latency;
    const filler = ready.find(
      (task) =>
        !isElastic(tasks[task]) && !tasks[task].after.includes(opener) && latency(task) <= room,
    );
    const next = filler ?? ready.find((task) => isElastic(tasks[task])) ?? ready[0];
    if (isElastic(tasks[next]))
      [room, opener] = [Math.max(...tasks[next].options.map(gapOf)), next];
    else room = filler === undefined ? 0 : room - latency(next);
    order.push(next);
  }
  return order;
}
