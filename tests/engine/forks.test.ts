import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../sim-engine/base/errors';
import { blueprintFor, withMachine } from '../../sim-engine/designs/config/own-machine';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { resolve } from '../../sim-engine/designs/config/resolve';
import { estimateOf } from '../../sim-engine/hardware/estimate/estimate';
import { referenceMultiply } from '../../sim-engine/math/models';
import type { Blueprint, UnitPlan } from '../../sim-engine/model/blueprint';
import { UNIT_KINDS } from '../../sim-engine/units/catalogue';
import { addMemory, addUnit, removeMemory, removeUnit } from '../../sim-engine/units/changes';
import { FORKED, randomFork } from '../support/forks';
import { choiceOf } from '../support/setups';
import { core, processorOf } from '../support/simulator';

const SEEDS = [0, 1, 2, 3];
const [LAUE, PONTOW, HOSTED, PUTTMANN, SAQIB, SASDRICH] = [0, 3, 5, 6, 7, 9].map((i) => FORKED[i]);

type Change = (blueprint: Blueprint) => Blueprint;

const fork = (setup: string, change: Change) =>
  withMachine(
    choiceOf(setup),
    change(blueprintFor(choiceOf(setup), resolve(choiceOf(setup)).machine)),
  );
const unit =
  (id: string, more: Partial<UnitPlan>): Change =>
  (blueprint) => ({
    ...blueprint,
    units: blueprint.units.map((each) => (each.id === id ? { ...each, ...more } : each)),
  });
const plus =
  (setup: string, label: string): Change =>
  (blueprint) =>
    addUnit(
      blueprint,
      UNIT_KINDS.find((kind) => kind.label === label)!,
      resolve(choiceOf(setup)).machine,
    );
const whole =
  (more: Partial<Blueprint>): Change =>
  (blueprint) => ({ ...blueprint, ...more });

it.each(FORKED)('an unchanged fork of %s runs as the paper’s machine does', (setup) => {
  const [paper, forked] = [processorOf(setup), buildProcessor(fork(setup, (same) => same))];
  expect(core.run(forked, paper.job)).toEqual(core.run(paper, paper.job));
});

it.each(FORKED)('random forks of %s give the right point, and have an estimate', (setup) => {
  for (const seed of SEEDS) {
    const processor = buildProcessor(randomFork(setup, seed));
    const { curve, job } = processor;
    for (const scalar of [job.scalar, curve.order! - 1n])
      expect(core.run(processor, { ...job, scalar }).result, `seed ${seed}`).toEqual(
        referenceMultiply(curve, scalar, job.point),
      );
    expect(estimateOf(processor)).toMatchObject({ resources: { luts: expect.any(Number) } });
  }
});

it('adds an idle cycle to each of a unit’s operations', () => {
  const [plain, slow] = [0, 5].map((idle) => buildProcessor(fork(PONTOW, unit('sqr', { idle }))));
  const [before, after] = [plain, slow].map(
    ({ image }) => image.schedules.find(({ name }) => name === 'double')!.cycles,
  );
  // López and Dahab's doubling has 5 squarings, and this machine does one thing at a time.
  expect(after - before).toBe(5 * 5);
});

it('copies a variable to more memories than one operation writes', () => {
  const triangle: Change = (blueprint) =>
    [
      unit('add', { ports: ['1B', '2B'] }),
      unit('add2', { ports: ['2B', '3B'] }),
      unit('add3', { ports: ['1B', '3B'] }),
    ].reduce(
      (sofar, change) => change(sofar),
      plus(LAUE, 'Modular adder')(plus(LAUE, 'Modular adder')(addMemory(blueprint))),
    );
  const processor = buildProcessor(fork(LAUE, triangle));
  const { curve, job } = processor;
  expect(core.run(processor, job).result).toEqual(referenceMultiply(curve, job.scalar, job.point));
});

it.each<[string, Change, string]>([
  [LAUE, (b) => removeUnit(b, 'add'), 'needs a unit of type adder'],
  [LAUE, (b) => removeMemory(b, 0), 'Multiplier 1 has no port'],
  [LAUE, unit('add', { ports: ['1B'] }), 'reads RAM 1 and writes RAM 2'],
  [LAUE, unit('mul1', { ports: ['1A', '1B'] }), 'only one on each RAM'],
  [LAUE, unit('mul1', { ports: ['9A'] }), '"9A", which is not there'],
  [LAUE, unit('mul1', { id: 'mul2' }), 'Two units are called mul2'],
  [LAUE, unit('mul1', { id: 'x; endmodule' }), 'is mul, with or without a number'],
  [LAUE, unit('mul1', { type: 'constructor' }), 'no unit of type "constructor"'],
  [LAUE, unit('mul1', { digit: 4 }), 'cannot have "digit"'],
  [LAUE, unit('mul1', { idle: 1001 }), 'from 0 to 1000'],
  [LAUE, whole({ busBits: 32 }), 'behind operand registers, which have one port'],
  [LAUE, whole({ slots: 16 }), '16 slots leave no room'],
  [LAUE, whole({ slots: 1e9 }), 'one of 16, 32'],
  [PONTOW, (b) => removeUnit(b, 'mul'), 'no multiplier'],
  [PONTOW, unit('mul', { digit: 8 }), 'from 1 to 7'],
  [PONTOW, whole({ issue: 'paired' }), 'exactly 2 multipliers'],
  [HOSTED, addMemory, 'address one RAM'],
  [PUTTMANN, unit('mul', { a: ['sqr'] }), 'needs chained issue'],
  [PUTTMANN, unit('mul', { b: ['R1'] }), 'need different ports'],
  [PUTTMANN, whole({ writePorts: 4 }), 'No unit uses port W4'],
  [PUTTMANN, whole({ workingSlots: 5 }), '5 working slots leave no room'],
  [SAQIB, unit('mul1', { type: 'three-cycle' }), 'Multiplier 1 takes 3'],
  [SAQIB, unit('cascade', { taps: [2, 1] }), 'taps must rise from 1'],
  [SAQIB, unit('xor2', { a: ['mul1', 'sqr4'] }), 'The wires of this machine give no way'],
  [SASDRICH, plus(SASDRICH, 'Twin adder'), 'its flag from one adder'],
  [SASDRICH, addMemory, 'no value can go that way'],
  [
    LAUE,
    unit('mul1', { type: 'parallel' }),
    'no unit of type "parallel". There are bit-serial, adder,',
  ],
  [
    LAUE,
    plus(LAUE, 'Bit-serial multiplier'),
    'Multiplier 3 gives a · b, but Multiplier 1 gives a · b / 2^8',
  ],
  [PONTOW, whole({ busBits: 32 }), 'Multiplier’s link to 1B carries 7 bits at once'],
  [PONTOW, whole({ issue: 'chained' }), 'which only registers can'],
  [HOSTED, whole({ issue: 'free' }), 'run one at a time'],
  [SAQIB, plus(SAQIB, 'Digit-serial multiplier'), 'Multiplier 3’s link asks for words'],
  [PUTTMANN, unit('mul', { type: 'digit-serial' }), 'cannot have "a"'],
])('an impossible fork of %s gets the reason, case %#', (setup, change, reason) => {
  const build = () => buildProcessor(fork(setup, change));
  expect(build).toThrow(InputError);
  expect(build).toThrow(reason);
});

it('refuses a parameter that the fork has settled, and a fork of software', () => {
  const forked = fork(LAUE, (same) => same);
  expect(() => resolve({ ...forked, parameters: { Multipliers: 3 } })).toThrow(
    'change the machine itself',
  );
  expect(() => resolve({ design: 'pontow-1', own: forked.own })).toThrow('no machine to fork');
});

it('has no digit to set once no unit takes one', () => {
  const forked = fork(PONTOW, unit('mul', { type: 'three-cycle' }));
  expect(forked.parameters).not.toHaveProperty('digit');
  expect(() => resolve({ ...forked, parameters: { digit: 3 } })).toThrow(
    'change the machine itself',
  );
});

it('pairs two multipliers on the ports of registers', () => {
  const paired: Change = (blueprint) => ({
    ...blueprint,
    issue: 'paired',
    workingSlots: undefined,
    slots: 32,
    units: [...blueprint.units, { ...blueprint.units[0], id: 'mul2', field: 4 }],
  });
  const processor = buildProcessor(fork(PUTTMANN, paired));
  const { curve, job } = processor;
  expect(core.run(processor, job).result).toEqual(referenceMultiply(curve, job.scalar, job.point));
});

describe('a written program', () => {
  const program = readFileSync('tests/fixtures/program-v1.asm', 'utf8');

  it('is right on a random fork, or is told which operation is out of reach', () => {
    const outcomes = Array.from({ length: 30 }, (_, seed) => {
      try {
        const processor = buildProcessor({ ...randomFork(PONTOW, seed), program });
        const { curve, job } = processor;
        expect(core.run(processor, job).result, `seed ${seed}`).toEqual(
          referenceMultiply(curve, job.scalar, job.point),
        );
        return 'right';
      } catch (error) {
        if (!/is joined to RAM 1/.test((error as Error).message)) throw error;
        return 'refused';
      }
    });
    expect(new Set(outcomes)).toEqual(new Set(['right', 'refused']));
  });

  it('names both operands of a square that a multiplier makes', () => {
    const { image, machine } = buildProcessor({
      ...fork(PONTOW, (b) => removeUnit(b, 'sqr')),
      program,
    });
    for (const { unit, timing, sources } of image.instructions.flatMap(({ issues }) => issues))
      expect(sources).toHaveLength(machine.units[unit].timings[timing].reads.length);
  });
});
