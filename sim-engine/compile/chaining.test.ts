import { expect, it } from 'vitest';
import { core, processorOf, tampered } from '../../tests/support/simulator';
import { buildProcessor } from '../designs/config/processor';
import type { Plan } from './plan';

const processor = processorOf('saqib curve=toy-2m');

function withStep(change: (plan: Plan) => Plan) {
  const configuration = structuredClone(processor.configuration);
  configuration.schedules.blocks.step = change(configuration.schedules.blocks.step);
  return () => buildProcessor(configuration);
}

it('refuses a chain that is cut where there is no port to store its value', () => {
  const cut = withStep((plan) =>
    plan.map(([name, unit, start]) => [name, unit, name === 'Xdbl' ? 3 : start]),
  );
  expect(cut).toThrow('cannot start in cycle 1');
});

it('stops at an operand chained from a unit that is idle', () => {
  const broken = tampered(processor, ({ instructions }) => {
    instructions.find(({ issues }) => issues.length === 8)!.issues.shift();
  });
  expect(() => core.run(broken, broken.job)).toThrow('chained from Squarer 1, which is idle');
});

it('stops at two addresses on one shared port', () => {
  const broken = tampered(processor, ({ instructions }) => {
    instructions.find(
      ({ issues, shift }) => shift && issues.length === 5,
    )!.issues[0].sources[0].slot = 0;
  });
  expect(() => core.run(broken, broken.job)).toThrow('M1 PT1 read is still busy');
});
