// What the app and Python show for a value is the number that it stands for.
import { expect, it } from 'vitest';
import { findCurve } from '../../sim-engine/math/curves';
import { mod } from '../../sim-engine/math/fields';
import { plainValue } from '../../sim-engine/simulate/trace/forms';
import { processorOf, record } from '../support/simulator';

it.each([
  'laue-huss curve=toy-p',
  'laue-huss curve=toy-p table=kept',
  'laue-huss curve=toy-p algorithm=binary word=8',
  'laue-huss curve=toy-p algorithm=atomic-ladder randomise=on',
  'laue-huss algorithm=atomic-ladder',
])('every operation of %s is true as it is shown', (setup) => {
  const processor = processorOf(setup);
  const { run, outcome } = record(processor);
  const p = processor.curve.field.modulus;
  const outputs: Record<string, bigint> = {};
  for (let row = 0; row < run.rows; row++) {
    const { timing, operation } = run.executed(row);
    const [a, b, shown] = [run.source(row, 0), run.source(row, 1), row].map((source) =>
      plainValue(run, source),
    );
    const right = { mul: a * b, add: a + b, sub: a - b, copy: a }[timing.opcode as string];
    if (right !== undefined && shown !== mod(right, p))
      expect.fail(`Row ${row}: ${a} ${timing.opcode} ${b} is not ${shown}.`);
    if (timing.opcode === 'mul') outputs[operation.value] = shown;
  }
  expect({ x: outputs.kx, y: outputs.ky }).toEqual(outcome.result);
});

it('lets two multipliers of one machine work modulo two primes, each with its own factor', () => {
  const paper = processorOf('laue-huss curve=P-256');
  const { order, field } = findCurve('P-256');
  const machine = structuredClone(paper.machine);
  machine.arithmetics.push({ field: { ...field, modulus: order! }, montgomeryBits: 0 });
  machine.units[1].timings[0].arithmetic = 1;
  const { run } = record({ ...paper, machine }, { ...paper.job, point: { x: 0n, y: 1n << 200n } });
  const products = run.between(0, run.cycles).filter(({ timing }) => timing.opcode === 'mul');
  expect(new Set(products.map(({ issue }) => issue.unit))).toEqual(new Set([0, 1]));
  for (const { row, issue } of products) {
    const product = run.value(run.source(row, 0)) * run.value(run.source(row, 1));
    if (issue.unit === 1) expect(run.value(row)).toBe(product % order!);
    else expect((run.value(row) << 256n) % field.modulus).toBe(product % field.modulus);
  }
});
