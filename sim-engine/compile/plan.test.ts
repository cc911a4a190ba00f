import { describe, expect, it } from 'vitest';
import { DEFAULTS } from '../../tests/support/setups';
import { core, processorOf } from '../../tests/support/simulator';
import { buildProcessor } from '../designs/config/processor';
import type { Plan } from './plan';

const SOFTWARE = DEFAULTS.filter((setup) => processorOf(setup).firmware);

it.each(SOFTWARE)('%s runs as its code does, whatever schedule was saved', (setup) => {
  const { configuration } = processorOf(setup);
  const schedules = { ...configuration.schedules, blocks: { step: [] } };
  expect(buildProcessor({ ...configuration, schedules }).configuration).toEqual(configuration);
});

describe.each(DEFAULTS.filter((setup) => !SOFTWARE.includes(setup)))(
  'a saved schedule of %s',
  (setup) => {
    const processor = processorOf(setup);
    const { configuration, image, job } = processor;
    const { name } = image.schedules.find(({ role }) => role !== 'other')!;
    const plan = configuration.schedules.blocks[name];
    const savedWith = (changed: Plan) => ({
      ...configuration,
      schedules: { ...configuration.schedules, blocks: { [name]: changed } },
    });

    it('is kept, though the search would find a shorter one', () => {
      const slow: Plan = plan.map(([operation, unit, start]) => [operation, unit, start + 1]);
      const rebuilt = buildProcessor(savedWith(slow));
      const [before, after] = [processor, rebuilt].map((each) => core.run(each, job));
      expect(rebuilt.configuration.schedules.blocks[name]).toEqual(slow);
      expect(after.result).toEqual(before.result);
      expect(after.cycles).toBeGreaterThan(before.cycles);
    });

    it.each<[string, Plan]>([
      ['cannot start in cycle 0', plan.map(([operation, unit]) => [operation, unit, 0])],
      ['operations are missing', plan.slice(0, -1)],
      ['is placed twice', [...plan, plan.find(([operation]) => !operation.startsWith('copy '))!]],
      ['there is no operation "ghost"', [['ghost', plan[0][1], 0], ...plan]],
      ['there is no unit "ghost"', [[plan[0][0], 'ghost', 0], ...plan.slice(1)]],
    ])('is refused: %s', (cause, changed) => {
      expect(() => buildProcessor(savedWith(changed))).toThrow(
        new RegExp(`block ${name} does not fit: .*${cause}`),
      );
    });

    it('holds through a change of clock, and is set aside by any other change', () => {
      const edited = (change: object) => () =>
        buildProcessor({
          ...savedWith([]),
          parameters: { ...configuration.parameters, ...change },
        });
      expect(edited({ clock: 1 })).toThrow('does not fit');
      expect(edited({ schedule: 'best' })).not.toThrow();
    });
  },
);
