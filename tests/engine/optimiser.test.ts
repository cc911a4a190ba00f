// The optimiser against the shortest lengths known, and against the thesis's times.
import { expect, it } from 'vitest';
import { summariseSchedule } from '../../sim-engine/compile/summary';
import { PONTOW_GAINS } from '../../sim-engine/designs/across-papers/gains';
import { Reproducer } from '../../sim-engine/studies/reproduce/reproduce';
import { core, processorOf } from '../support/simulator';

it.each([
  ['laue-huss algorithm=atomic-ladder multipliers=4', 3072],
  ['laue-huss algorithm=atomic-ladder multipliers=5', 2515],
  // tests/slow/shortest-schedule.test.ts proves this one the shortest.
  ['sasdrich-single', 253],
])('the best step of %s takes %i cycles', (setup, shortest) => {
  const { schedules } = processorOf(`${setup} schedule=best`).image;
  const step = schedules.find(({ name }) => name === 'step')!;
  expect(step.cycles).toBe(shortest);
  expect(step.lowerBound).toBeLessThanOrEqual(shortest);
});

it.each(PONTOW_GAINS.figures.filter(({ published }) => published))(
  '$label is at least 1.5 times as fast as the thesis',
  (figure) => {
    expect(new Reproducer(core).reproduce(figure)).toMatchObject({
      simulated: expect.toSatisfy((ms) => 1.5 * ms <= figure.published!),
    });
  },
);

const optimalBlocks = (setup: string): string[] => {
  const { machine, image } = processorOf(setup);
  const summaries = image.schedules.map((each) => summariseSchedule(machine, each));
  return summaries.flatMap(({ name, optimal }) => (optimal ? name : []));
};

it.each(['puttmann-ncore', 'pontow-1'])('no block of the software %s is called optimal', (id) => {
  expect(optimalBlocks(id)).toEqual([]);
});

it('a block is optimal at its bound, unless closing its loop costs more', () => {
  expect(optimalBlocks('puttmann-accelerator')).toContain('step');
  expect(optimalBlocks('pontow-4')).toContain('invert-branch');
  expect(optimalBlocks('pontow-4')).not.toContain('invert-square');
});
