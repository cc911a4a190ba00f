import { strToU8 } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  formatConfiguration,
  type Configuration,
} from '../../sim-engine/designs/config/configuration';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { parseAssignment } from '../../sim-engine/studies/grading/assignment';
import { gradeFile } from '../../sim-engine/studies/grading/grade';
import { LIBRARY } from '../../sim-engine/algorithms';
import { findCurve, formatPoint, referenceMultiply } from '../../sim-engine/math';
import { curveText } from '../../sim-engine/math/own-curve';
import { core } from '../support/simulator';

const FIXTURE = JSON.parse(readFileSync('tests/fixtures/assignment-v1.json', 'utf8'));

/** The assignment's curve as a user would give it, but with another base point. */
const TWIN = { ...curveText(findCurve('toy-2m')), x: '0x7b', y: '0x4f' };
const LAZY = { coordinates: 'lopez-dahab', text: 'X3 = X1\nY3 = Y1\nZ3 = Z1' };

const assign = (changes = {}) =>
  parseAssignment(strToU8(JSON.stringify({ ...FIXTURE, ...changes })));
const grade = (configuration: Configuration, changes = {}, simulator = core) =>
  gradeFile(simulator, assign(changes), strToU8(formatConfiguration(configuration)));

describe('an assignment', () => {
  it('reads version 1', () => {
    const { curve, designs, budget, weights, cases } = assign();
    const task = 'multiply';
    expect({ curve: curve.id, designs, budget, weights }).toEqual({
      curve: 'toy-2m',
      designs: { 'pontow-1': { task }, 'pontow-4': { task, fetch: 3 }, saqib: { task } },
      budget: { cycles: 3000, area: 2000, dsps: 0 },
      weights: { luts: 1, flipFlops: 1, dsps: 100, brams: 1000 },
    });
    expect(cases.map(({ job }) => job.scalar)).toEqual([0n, 2n, 0x46n, 0x2bn]);
  });

  it.each([
    [{ version: 3 }, /of version 3/],
    [{ format: 'ladderscope' }, /not an assignment/],
    [{ budget: { cycle: 5 } }, /wrong at budget.*cycle/],
    [{ budget: { area: -1 } }, /wrong at budget\.area/],
    [{ cases: [] }, /wrong at cases/],
    [{ cases: [{ scalar: '2', result: 'infinity' }] }, /own result for "case 1" is wrong/],
    [{ cases: [{ scalar: '2', point: { x: '1', y: '2' } }] }, /not on the curve/],
    [{ designs: ['laue-huss'] }, /cannot run the binary curve/],
    [{ parameters: { word: 8 } }, /none of its designs has/],
  ])('refuses %j', (changes, message) => expect(() => assign(changes)).toThrow(message));
});

describe('a grade', () => {
  const pontow = { design: 'pontow-4', curve: 'toy-2m' };

  it('holds the slowest case and the weighted area to the budget, limits included', () => {
    const { cycles, meanCycles, area, luts, flipFlops, brams } = grade(pontow);
    expect(cycles).toBeGreaterThan(meanCycles!);
    expect(area).toBe(luts! + flipFlops! + 1000 * brams!);
    expect(grade(pontow, { budget: { cycles, area } }).status).toBe('pass');
    for (const budget of [{ cycles: cycles! - 1 }, { area: area! - 1 }, { constantTime: true }])
      expect(grade(pontow, { budget })).toMatchObject({ status: 'over-budget', correct: true });
  });

  it('says how many of the cycles over the budget are the check’s', () => {
    const processor = buildProcessor(pontow);
    const { check } = core.run(processor, processor.job).phases;
    expect(check).toBeGreaterThan(0);
    expect(grade(pontow, { budget: { cycles: 1 } }).note).toContain(
      `Of those, ${check} check the point.`,
    );
  });

  it('does not let a design without an estimate under a limit on area', () => {
    expect(grade({ design: 'pontow-1' }, { budget: { area: 1e9 } }).status).toBe('over-budget');
    expect(grade({ design: 'pontow-1' }, { budget: { cycles: 1e9 } }).status).toBe('pass');
  });

  it('ignores a file’s own scalar, point and clock', () => {
    const own = { scalar: '1', point: { x: 'not', y: 'hex' }, parameters: { clock: 9999 } };
    expect(grade({ ...pontow, ...own })).toEqual(grade({ design: 'pontow-4' }));
  });

  it('charges for a table that a design would keep between runs', () => {
    const on = { curve: 'toy-p', designs: undefined, parameters: {}, cases: [{ scalar: 'b5' }] };
    const kept = { design: 'laue-huss', curve: 'toy-p', parameters: { table: 'kept' } };
    const warm = buildProcessor({ ...kept, scalar: 'b5' });
    expect(grade(kept, on).cycles).toBeGreaterThan(core.run(warm, warm.job).cycles);
  });

  it('takes a lecturer’s own curve, and no other', () => {
    // Its base point is twice the usual one, and 0x24 is a half modulo their order.
    const on = { curve: TWIN, cases: [{ scalar: '24', result: { x: '3', y: '57' } }] };
    expect(grade({ design: 'pontow-4' }, on).status).toBe('pass');
    expect(grade({ design: 'pontow-4', own: { curve: TWIN } }, on).status).toBe('pass');
    expect(grade(pontow, on).note).toMatch(/for the curve toy-2m/);
  });

  it('refuses what the assignment forbids', () => {
    const own = { formulas: { double: LAZY } };
    expect(grade({ ...pontow, own }, { forbid: ['formulas'] }).note).toMatch(/takes no formulas/);
  });

  it('takes an algorithm of one’s own, unless that would get round a rule', () => {
    const handedIn = { ...pontow, own: { algorithm: LIBRARY.get('binary-ladder') } };
    const budget = { constantTime: true };
    expect(grade(handedIn, { budget, forbid: ['machine'] }).status).toBe('pass');
    for (const part of ['algorithm', 'formulas', 'program'])
      expect(grade(handedIn, { forbid: [part] }).note).toMatch(/takes no algorithm/);
    expect(grade(handedIn, { parameters: { algorithm: 'binary' } }).note).toMatch(
      /fixes algorithm, which an algorithm of one's own sets/,
    );
  });

  it('holds a task to its own cases', () => {
    const [valid, spoilt] = ['6b', '6c'].map((s) => ({ digest: 'ab', r: '9b', s }));
    const point = formatPoint(
      findCurve('toy-p'),
      referenceMultiply(findCurve('toy-p'), 5n, findCurve('toy-p').base),
    );
    const cases = [
      { point, inputs: valid, result: { valid: true } },
      { name: 'spoilt', point, inputs: spoilt, result: { valid: false } },
    ];
    const on = {
      version: 2,
      curve: 'toy-p',
      task: 'ecdsa-verify',
      designs: undefined,
      parameters: {},
      budget: {},
      cases,
    };
    const verifier = { design: 'laue-huss', curve: 'toy-p', parameters: { task: 'ecdsa-verify' } };
    expect(grade(verifier, on)).toMatchObject({ status: 'pass', casesRight: 2 });
    expect(grade({ ...verifier, parameters: {} }, on).note).toMatch(/fixes task at ecdsa-verify/);
    const algorithm = LIBRARY.get('ecdsa-verify').replace('use algorithm', 'answer(unit)');
    expect(grade({ ...verifier, own: { algorithm } }, on).note).toMatch(/wrong for "spoilt"/);
  });

  it('names the first wrong case, and gives no figures', () => {
    const faulty = {
      run: (processor, job) =>
        core.run(processor, job.scalar === 2n ? { ...job, scalar: 3n } : job),
    };
    expect(grade(pontow, {}, faulty)).toEqual({
      status: 'wrong',
      design: 'pontow-4',
      correct: false,
      casesRight: 3,
      note: 'The result is wrong for "twice".',
    });
  });

  it.each([
    [{ ...pontow, curve: 'B-163' }, /for the curve B-163; the assignment is on toy-2m/],
    [{ design: 'pontow-4', own: { curve: TWIN } }, /for the curve own-/],
    [{ ...pontow, own: { formulas: { double: LAZY } } }, /X3 .*wrong/],
    [{ ...pontow, design: 'pontow-3' }, /not pontow-3/],
    [{ ...pontow, parameters: { fetch: 0 } }, /fixes fetch at 3, not 0/],
  ])('refuses %j', (configuration, note) => {
    expect(grade(configuration)).toEqual({
      status: 'refused',
      correct: false,
      note: expect.stringMatching(note),
    });
  });
});
