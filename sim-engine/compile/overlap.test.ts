import { expect, it } from 'vitest';
import { buildProcessor } from '../designs/config/processor';
import { referenceMultiply } from '../math/models';
import { usageIn } from '../simulate/trace/usage';
import { FORKED, randomFork } from '../../tests/support/forks';
import { core, processorOf, record, tampered } from '../../tests/support/simulator';
import { overlapped } from './overlap';

const SETUPS = [
  'pipelined-prime curve=toy-p',
  'pipelined-prime curve=toy-p task=ecdsa-verify',
  'pipelined-prime curve=toy-p algorithm=wnaf',
  'laue-huss curve=toy-p',
  'pontow-4 curve=toy-2m digit=2',
];

it.each(SETUPS)('%s does the same work in fewer cycles', (setup) => {
  const [plain, tight] = ['best', 'overlapped'].map((schedule) => {
    const processor = processorOf(`${setup} schedule=${schedule}`);
    const { outcome, outline } = record(processor);
    const usage = usageIn(processor.machine, outline, { from: 0, to: outcome.cycles });
    return { ...outcome, usage, busy: usage.map(({ busy }) => busy) };
  });
  expect(tight.result).toEqual(plain.result);
  expect(tight.cycles).toBeLessThan(plain.cycles);
  expect(tight.busy).toEqual(plain.busy);
  for (const { control } of tight.usage) expect(control).toBeGreaterThanOrEqual(0);
});

it('lets a pass of a loop begin before the last has ended', () => {
  const { run, outline } = record(processorOf('pipelined-prime curve=toy-p'));
  const { from } = outline.iterations.filter(({ phase, digit }) => phase === 'loop' && digit)[3];
  const all = [...Array(run.rows).keys()].map((row) => run.executed(row));
  expect(all.some(({ start, end }) => start < from && end > from)).toBe(true);
});

it('leaves no cycle to spare after a ladder’s step', () => {
  const processor = tampered(processorOf('pipelined-prime curve=toy-p'), (image) => {
    const step = image.blocks.findIndex(
      ({ schedule }) => image.schedules[schedule].role === 'step',
    );
    image.instructions.findLast(({ block }) => block === step)!.cycles--;
  });
  expect(() => core.run(processor, processor.job)).toThrow(/Hazard/);
});

it.each(FORKED.filter((setup) => /toy/.test(setup)))('is safe on random forks of %s', (setup) => {
  for (const seed of [0, 1, 2]) {
    const plain = buildProcessor(randomFork(setup, seed));
    const processor = { ...plain, image: overlapped(plain.machine, plain.image) };
    const { curve, job } = processor;
    for (const scalar of [0n, 1n, 2n, job.scalar, curve.order! - 1n])
      expect(core.run(processor, { ...job, scalar }).result, `seed ${seed}`).toEqual(
        referenceMultiply(curve, scalar, job.point),
      );
  }
});
