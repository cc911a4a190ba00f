import { expect, it } from 'vitest';
import { processorOf, record } from '../../../tests/support/simulator';
import { axisExtent, nextStop, operationsOf, passesOf, place } from './alignment';
import { positionOf, wholeCycleAt } from './alignment';

const toy = (settings: string) => record(processorOf(`laue-huss curve=toy-p ${settings}`));
const one = toy('algorithm=binary multipliers=1 clock=100');
const two = toy('algorithm=binary multipliers=2 clock=33');
const ladder = toy('algorithm=atomic-ladder');

it('lays runs from their starts, in cycles or in nanoseconds', () => {
  const extent = (axis: 'cycles' | 'time') => axisExtent(place([one, two], { on: 'start' }, axis));
  expect(extent('cycles')).toEqual({ from: 0, to: one.run.cycles });
  expect(extent('time').to).toBeCloseTo((two.run.cycles * 1000) / 33);
});

it('puts the pass for one bit of the scalar at zero, whatever the algorithm', () => {
  for (const each of place([one, two, ladder], { on: 'iteration', digit: 3 }, 'time')) {
    expect(each.pass.digit!.position).toBe(3);
    expect(positionOf(each, each.pass.from)).toBe(0);
  }
});

it('takes the nearest pass of a run that has none for the digit', () => {
  const [placed] = place([ladder], { on: 'iteration', digit: 500 }, 'cycles');
  expect(placed.pass).toBe(passesOf(ladder.outline)[0]);
});

it('matches an operation by name, and else by its rank among its kind', () => {
  const products = ({ outline, pass }: ReturnType<typeof place>[number]) =>
    operationsOf(outline, pass).filter(({ operation }) => operation.opcode === 'mul');
  const [first] = place([one], { on: 'iteration', digit: 3 }, 'cycles');
  const operation = products(first)[4];
  const placed = place([one, two, ladder], { on: 'operation', digit: 3, operation }, 'cycles');
  expect(placed[1].run.executed(placed[1].row!).operation.name).toBe(operation.name);
  expect(placed[2].row).toBe(products(placed[2])[4].row);
  for (const { run, row, origin } of placed) expect(origin).toBe(run.startOf(row!));
});

it('falls back on the iteration where no run has the operation', () => {
  const operation = { block: 'double', name: 'nothing' };
  for (const each of place([one, two], { on: 'operation', digit: 3, operation }, 'cycles'))
    expect([each.row, each.origin]).toEqual([undefined, each.pass.from]);
});

it.each([1, -1] as const)('steps by %i through every issue of every run, on two clocks', (way) => {
  const placed = place([one, two], { on: 'iteration', digit: 3 }, 'time');
  const { from, to } = axisExtent(placed);
  const stops = [way > 0 ? from : to];
  while (stops.length < 5000 && stops.at(-1) !== stops.at(-2))
    stops.push(nextStop(placed, stops.at(-1)!, 'operation', way));
  expect(stops.at(-1)).toBeCloseTo(way > 0 ? to : from);
  for (const each of placed) {
    const visited = new Set(stops.map((at) => wholeCycleAt(each, at)));
    const issues = each.run.between(0, each.run.cycles).map(({ start }) => start);
    expect(issues.filter((cycle) => !visited.has(cycle))).toEqual([]);
  }
});

it('steps to the next edge of either clock', () => {
  const placed = place([one, two], { on: 'start' }, 'time');
  expect(nextStop(placed, 20, 'cycle', 1)).toBeCloseTo(30);
  expect(nextStop(placed, 30, 'cycle', 1)).toBeCloseTo(1000 / 33);
  expect(nextStop(placed, 1000 / 33, 'cycle', -1)).toBeCloseTo(30);
});
