import { expect, it } from 'vitest';
import { processorOf, record } from '../../../tests/support/simulator';
import { DESIGNS } from '../../designs/registry';
import type { Timing } from '../../model/machine';
import { typicalIteration, type Span } from '../../simulate/trace/outline';
import { breakdownOf, multiplierStates } from './breakdown';

const sum = (counts: object): number => Object.values(counts).reduce((a, b) => a + b, 0);

const stages: Timing['stages'] = [
  { kind: 'read', from: 0, to: 4 },
  { kind: 'compute', from: 4, to: 14 },
  { kind: 'write', from: 14, to: 16 },
  { kind: 'idle', from: 16, to: 17 },
];
const product = (start: number) => ({ start, timing: { opcode: 'mul' as const, stages } });

it('counts a lone operation by its stages, and the rest as waiting', () => {
  const counts = breakdownOf([product(1)], { from: 0, to: 20 });
  expect(counts).toEqual({ computing: 10, memory: 6, bus: 0, waiting: 4 });
});

it('counts overlapping work once, and not the traffic that it hides', () => {
  // They compute in 4 to 14 and 10 to 20; only the first read and the last write show.
  const counts = breakdownOf([product(0), product(6)], { from: 0, to: 23 });
  expect(counts).toEqual({ computing: 16, memory: 6, bus: 0, waiting: 1 });
});

it('cuts an operation at the edges of the span', () => {
  const counts = breakdownOf([product(0)], { from: 3, to: 9 });
  expect(counts).toEqual({ computing: 5, memory: 1, bus: 0, waiting: 0 });
});

it('takes a copy for memory, and a host’s transfers, but not its waits, for the bus', () => {
  const copy = { start: 0, timing: { opcode: 'copy' as const, stages } };
  expect(breakdownOf([copy], { from: 0, to: 16 })).toMatchObject({ computing: 0, memory: 16 });
  const host: Timing['host'] = [
    { kind: 'transfer', label: 'send', from: 0, to: 6 },
    { kind: 'wait', label: 'no-ops', from: 6, to: 17 },
  ];
  const driven = { start: 0, timing: { ...product(0).timing, host } };
  const counts = breakdownOf([driven], { from: 0, to: 17 });
  expect(counts).toEqual({ computing: 10, bus: 4, memory: 2, waiting: 1 });
});

it('divides a product of Pontow’s type IV into ⌈167/16⌉ cycles of work and three RAM accesses', () => {
  const { run } = record(processorOf('pontow-4'));
  const { start, end } = run.between(0, run.cycles).find(({ timing }) => timing.opcode === 'mul')!;
  const counts = breakdownOf(run.between(start, end), { from: start, to: end });
  expect(counts).toEqual({ computing: 11, memory: 6, bus: 0, waiting: 0 });
});

it.each(DESIGNS.map(({ id }) => id))('%s: the parts of a run add up to the whole', (id) => {
  const { run, outline } = record(processorOf(id));
  const { machine } = run.processor;
  const count = (span: Span) => breakdownOf(run.between(span.from, span.to), span);
  const whole = count({ from: 0, to: run.cycles });
  const phases = outline.phases.map(count);
  expect(sum(whole)).toBe(run.cycles);
  for (const heading of ['computing', 'memory', 'bus', 'waiting'] as const) {
    expect(whole[heading]).toBeGreaterThanOrEqual(0);
    expect(sum(phases.map((each) => each[heading]))).toBe(whole[heading]);
  }
  expect(whole.computing).toBeGreaterThan(0);
  expect(whole.bus > 0).toBe(machine.host?.peripheral !== undefined);
  const pass = typicalIteration(outline);
  expect(sum(multiplierStates(machine, outline, pass))).toBeCloseTo(pass.to - pass.from);
});
