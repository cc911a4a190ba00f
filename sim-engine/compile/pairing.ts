// Orders a block for a machine whose commands start two multiplications at once.
import type { PairPart } from '../model';
import type { Task, TaskGraph } from './task-graph';

const isProduct = ({ opcode, options }: Task): boolean =>
  opcode === 'mul' && options.some(({ unit }) => unit !== options[0].unit);

/** The operand that two products have in common, if any. */
const common = (x: Task, y: Task): number | undefined =>
  x.operands.find((operand) => y.operands.includes(operand));

/** A product's other operand. */
const besides = ({ operands }: Task, shared: number): number =>
  operands[1 - operands.indexOf(shared)];

/** Where a unit has a table for each part in a pair, the task takes just that one. */
function cast(task: Task, part?: PairPart): void {
  const own = task.options.filter(({ table }) => table.part === part);
  if (own.length > 0) task.options = own;
}

/**
 * Puts independent products side by side, the most urgent first, and by choice two with an operand
 * in common: that one becomes the first's second operand and the second's first. Everything else
 * goes as early as it can, so that more products are ready. Returns the tasks in that order.
 */
export function pairProducts({ tasks }: TaskGraph): number[] {
  const depths: number[] = [];
  const depth = (task: number): number =>
    (depths[task] ??=
      Number(isProduct(tasks[task])) +
      Math.max(0, ...tasks.flatMap(({ after }, i) => (after.includes(task) ? depth(i) : []))));
  for (const task of tasks.keys()) depth(task);
  const order = new Set<number>();
  while (order.size < tasks.length) {
    const ready = [...tasks.keys()].filter(
      (task) => !order.has(task) && tasks[task].after.every((each) => order.has(each)),
    );
    const other = ready.find((task) => !isProduct(tasks[task]));
    const [first, ...rest] = ready.sort((a, b) => depths[b] - depths[a]);
    const second = rest.find((task) => common(tasks[first], tasks[task]) !== undefined) ?? rest[0];
    if (other !== undefined || second === undefined) {
      cast(tasks[other ?? first]);
      order.add(other ?? first);
      continue;
    }
    const [lead, follower] = [tasks[first], tasks[second]];
    const shared = common(lead, follower);
    if (shared !== undefined) {
      lead.operands = [besides(lead, shared), shared];
      follower.operands = [shared, besides(follower, shared)];
    }
    cast(lead, shared === undefined ? 'lead' : 'leadShared');
    cast(follower, shared === undefined ? 'follow' : 'followShared');
    order.add(first).add(second);
  }
  return [...order];
}
