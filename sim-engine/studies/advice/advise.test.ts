import { expect, test } from 'vitest';
import { core } from '../../../tests/support/simulator';
import { ourText, systemsFor } from '../../algorithms';
import { findCurve } from '../../math';
import { isConstantTime } from '../../compile';
import {
  blueprintFor,
  buildProcessor,
  withFormula,
  withMachine,
  type Configuration,
} from '../../designs';
import { addUnit, kindOf } from '../../units';
import { advise, type Advice } from './advise';
import { trialOf, tryChoice } from './trial';

const LAUE = { design: 'laue-huss', curve: 'toy-p' };
const PONTOW = { design: 'pontow-4', curve: 'toy-2m', parameters: { digit: 2 } };

const adviceOn = (configuration: Configuration) =>
  [...advise(core, buildProcessor(configuration))].at(-1) as Advice &
    Required<Pick<Advice, 'offers'>>;

function withAnotherMultiplier(configuration: Configuration): Configuration {
  const { machine } = buildProcessor(configuration);
  const blueprint = blueprintFor(configuration, machine);
  const like = blueprint.units.find((unit) => unit.id.startsWith('mul'))!;
  const kind = kindOf(like, blueprint, machine.field)!;
  return withMachine(configuration, addUnit(blueprint, kind, machine));
}

test.each([LAUE, PONTOW])('an offer on $design gives the cycles that it promises', (choice) => {
  const cyclesOf = (configuration: Configuration): number => {
    const processor = buildProcessor(configuration);
    return core.run(processor, processor.job).cycles;
  };
  const { offers } = adviceOn(choice);
  expect(offers).toHaveLength(2);
  for (const offer of offers) {
    expect(offer.cycles).toBe(cyclesOf(offer.choice));
    expect(offer.gain).toBeCloseTo(1 - offer.cycles / cyclesOf(choice));
    expect(offer.cost).toMatch(/LUT|No more area/);
  }
  expect(offers[0].gain).toBeGreaterThanOrEqual(offers[1].gain);
});

test.each([
  ['pontow-1', /products take \d+ %/],
  ['pontow-2', /moves words over the bus/],
  ['pontow-4', /nothing starts until the instruction before it has finished/],
  ['saqib', /the products themselves set the pace/],
])('%s is limited as its paper says', (design, limit) => {
  const curve = design === 'saqib' ? undefined : 'toy-2m';
  const [first] = advise(core, buildProcessor({ design, curve }));
  expect(first.limit).toMatch(limit);
});

test('constant time, randomisation, the work asked for and own formulas are never traded', () => {
  const isTried = (base: Configuration, parameters: Configuration['parameters']): boolean => {
    const choice = { ...base, parameters: { ...base.parameters, ...parameters } };
    return !!tryChoice(core, trialOf(core, buildProcessor(base)), choice);
  };
  const ladder = { ...LAUE, parameters: { algorithm: 'atomic-ladder', randomise: 'on' } };
  expect(isTried(ladder, { multipliers: 3 })).toBe(true);
  expect(isTried(ladder, { randomise: 'off' })).toBe(false);
  const plain = { ...LAUE, parameters: { algorithm: 'atomic-ladder' } };
  expect(isTried(plain, { algorithm: 'binary' })).toBe(false);
  for (const { choice } of adviceOn(plain).offers)
    expect(isConstantTime(buildProcessor(choice).image)).toBe(true);

  expect(isTried(LAUE, { table: 'kept' })).toBe(false);
  const shared = {
    design: 'puttmann-accelerator',
    curve: 'toy-2m',
    parameters: { coupling: 'bus' },
  };
  expect(isTried(shared, { coupling: 'noc' })).toBe(true);
  expect(isTried(shared, { coupling: 'none' })).toBe(false);
  expect(isTried(shared, { hosts: 8 })).toBe(false);

  const [system] = systemsFor(findCurve(PONTOW.curve), 'double');
  const own = withFormula(PONTOW, 'double', {
    coordinates: system.id,
    text: ourText(system, 'double'),
  });
  expect(isTried(PONTOW, { algorithm: 'atomic-ladder' })).toBe(true);
  expect(isTried(own, { algorithm: 'atomic-ladder' })).toBe(false);
});

test('an offer says that it would replace a person’s schedule', () => {
  const { configuration } = buildProcessor(LAUE);
  const effects = (each: Configuration) => adviceOn(each).offers[0].effects;
  expect(effects(configuration)).not.toContain('It replaces your schedule.');
  const own = structuredClone(configuration);
  for (const step of own.schedules.blocks.double) step[2] += 1;
  expect(effects(own)).toContain('It replaces your schedule.');
});

test.each([
  [
    { ...LAUE, curve: 'secp160r1' },
    /shares RAM 2 port A with Multiplier 2/,
    'Use a RAM for each multiplier',
  ],
  [PONTOW, /issue is serial/, 'Use free issue'],
])('a multiplier that gains nothing is explained, with its remedy', (choice, why, remedy) => {
  const { idle, offers } = adviceOn(withAnotherMultiplier(choice));
  expect(idle!.why).toMatch(why);
  expect(offers[0].label).toContain(remedy);
  expect(offers[1].label).toMatch(/^Remove Multiplier/);
  const [after] = advise(core, buildProcessor(offers[0].choice));
  expect(after.idle).toBeUndefined();
});

test('where the formulas leave another multiplier nothing to do, their critical path is named', () => {
  const many = { ...LAUE, parameters: { algorithm: 'binary', multipliers: 6 } };
  const machine = blueprintFor(many, buildProcessor(many).machine);
  const [{ idle }] = advise(core, buildProcessor(withMachine(many, machine)));
  expect(idle!.why).toMatch(/critical path/);
});
