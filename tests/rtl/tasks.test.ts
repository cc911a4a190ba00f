// Every algorithm and task in hardware: held to the simulator, and run by the bundle's own testbench and example.
import { describe, expect, it } from 'vitest';
import { LIBRARY } from '../../sim-engine/algorithms';
import {
  buildProcessor,
  hostInputs,
  parseConfiguration,
  tasksOf,
  withAllTasks,
} from '../../sim-engine/designs';
import { buildBundle, buildNetlistModel, finish, hardwareOf } from '../../sim-engine/hardware';
import { coreRegisters } from '../../sim-engine/hardware/bus/maps';
import { CURVES, edgeJobs, referenceResult, resolveJob, tasksOn } from '../../sim-engine/math';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { runC } from '../support/hosts';
import { choiceOf } from '../support/setups';
import { bundleOf, core, processorOf } from '../support/simulator';
import { ifSlow, SLOW } from '../support/slow';

const TOY = 'laue-huss curve=toy-p word=8';
const OURS = 'pipelined-prime curve=toy-p';
const ALL = { tasks: 'all' } as const;

const allTasks = (setup: string) =>
  withAllTasks(buildProcessor({ ...choiceOf(setup), target: ALL }));
const run = (files, ...words: string[]) => withFiles(files, (folder) => make(folder, ...words));

/** Each task's example, and with `edges` its edge cases too. */
async function expectLockstep(processor, edges = processor.curve.field.bits < 32) {
  const { curve } = processor;
  const bench = await hardwareOf(processor).load(await buildNetlistModel(processor), core);
  for (const task of tasksOf(processor)) {
    const example = resolveJob(curve, {}, task);
    for (const [name, job] of [[task, example], ...(edges ? edgeJobs(curve, example) : [])]) {
      const inputs = hostInputs(processor, job);
      const { difference, accesses } = finish(bench.lockstep(inputs));
      expect(difference, name).toBeUndefined();
      expect(accesses).toBeGreaterThan(0);
      if (processor.tasks) continue;
      expect(core.run(processor, inputs).result, name).toEqual(referenceResult(curve, job));
    }
  }
}

describe('lockstep', () => {
  it.each([
    `${TOY} task=ecdsa-sign algorithm=window window=3 memory=central`,
    ...ifSlow(
      `${OURS} task=ecdsa-sign blind=on`,
      `${TOY} algorithm=wnaf`,
      `${TOY} algorithm=co-z-ladder randomise=on`,
      `${TOY} task=ecdsa-verify`,
      `${TOY} task=ecdsa-verify algorithm=side-by-side issue=simd`,
      'laue-huss curve=toy-edwards algorithm=window',
      'laue-huss curve=curve25519 task=ecdh word=32',
      'laue-huss curve=ed25519 task=ed25519-verify word=32',
      'laue-huss task=ecdsa-verify memory=central word=32',
      'pontow-4 curve=toy-2m task=ecdh algorithm=window',
      'pontow-3 curve=toy-2m task=ecdh algorithm=window window=3',
      'pontow-2 curve=toy-2m algorithm=wnaf',
      'saqib curve=toy-2m algorithm=window',
      'puttmann-accelerator curve=toy-2m task=ecdh algorithm=wnaf',
      'sasdrich-single task=ecdh',
    ),
  ])('holds on %s', (setup) => expectLockstep(processorOf(setup), /toy|sasdrich/.test(setup)));

  it.runIf(SLOW)('holds on a core for all tasks', () =>
    expectLockstep(allTasks(`${TOY} algorithm=window window=2`)),
  );

  it.runIf(SLOW)('holds on an algorithm of your own', () => {
    const algorithm = LIBRARY.get('weierstrass-ladder')!
      .replace('t12 = t10 + t10', 'u = b + b; t12 = u * t8')
      .replace(' t10 = b * t8;', '');
    expect(algorithm).toContain('u = b + b');
    return expectLockstep(
      buildProcessor({ ...choiceOf(`${TOY} task=ecdsa-sign`), own: { algorithm } }),
    );
  });
});

describe.each([
  [`${OURS} blind=on`, { ...ALL, bus: 'wishbone' }],
  ...ifSlow(
    [`${OURS} blind=on randomise=off algorithm=window`, {}],
    ['pipelined-prime curve=toy-edwards', { bus: 'apb' }],
    [`${TOY} algorithm=atomic-ladder randomise=on`, { ...ALL, bus: 'apb' }],
    [`${TOY} algorithm=window memory=central`, ALL],
    [`${TOY} task=ecdsa-verify`, { ...ALL, bus: 'axi-lite' }],
    ['laue-huss curve=toy-p word=32 task=ecdsa-sign', { bus: 'uart' }],
    [`${TOY} task=ecdsa-sign algorithm=lim-lee`, {}],
    [`${TOY} task=ecdsa-verify`, {}],
    [`${TOY} task=ecdsa-verify algorithm=in-turn`, { bus: 'apb' }],
    [`${TOY} task=ecdh algorithm=co-z-ladder`, { bus: 'axi-lite' }],
    [`${TOY} algorithm=wnaf`, { bus: 'apb' }],
    ['laue-huss curve=toy-edwards algorithm=atomic-ladder', { bus: 'apb' }],
    ['pontow-4 curve=toy-2m algorithm=window', { ...ALL, bus: 'apb' }],
    ['pontow-3 curve=toy-2m task=ecdh algorithm=window', { bus: 'apb' }],
    ['pontow-2 curve=toy-2m task=ecdh', { bus: 'apb' }],
    ['pontow-2 curve=toy-2m algorithm=wnaf', { bus: 'apb' }],
    ['saqib curve=toy-2m', { ...ALL, bus: 'apb' }],
    ['puttmann-accelerator curve=toy-2m task=ecdh algorithm=window', { bus: 'apb' }],
  ),
])('%s for %j', (setup, target) => {
  const files = bundleOf(setup, target);

  it('passes make lint and make sim', async () => {
    const { status, output } = await run(files, 'lint', 'sim');
    expect(output).not.toContain('%Warning');
    expect(output).toMatch(/^PASS: \d+ vectors$/m);
    expect(status).toBe(0);
  });

  it.runIf(target.bus)('passes the C example', async () => {
    expect(await runC(files)).toEqual({ status: 0, output: expect.stringContaining('PASS') });
  });

  it('is made again from its own configuration', () => {
    const saved = parseConfiguration(Buffer.from(files['ladderscope.json']));
    expect(buildBundle(core, buildProcessor(saved))).toEqual(files);
  });
});

describe('a core for all tasks', () => {
  it('runs the task that make sim is given', async () => {
    const files = bundleOf(`${TOY} algorithm=atomic-ladder`, ALL);
    const { curve } = processorOf(TOY);
    const [job, { r, s }] = [
      resolveJob(curve, {}, 'ecdsa-verify'),
      referenceResult(curve, resolveJob(curve, {}, 'ecdsa-sign')),
    ];
    const hex = (...values: bigint[]) =>
      values.map((each) => each.toString(16).padStart(2, '0')).join();
    const verify = (given: bigint) => [
      `POINT=${hex(job.point.x, job.point.y)}`,
      `INPUTS=task=3,digest=${hex(job.digest)},r=${hex(r)},s=${hex(given)}`,
    ];
    await withFiles(files, async (folder) => {
      expect((await make(folder, 'sim', ...verify(s))).output).toMatch(/^RESULT valid CYCLES/);
      expect((await make(folder, 'sim', ...verify(0n))).output).toMatch(/^RESULT invalid CYCLES/);
      expect((await make(folder, 'sim', 'SCALAR=1', 'INPUTS=task=1')).output).toContain(
        `RESULT ${hex(curve.base.x)} CYCLES`,
      );
      expect((await make(folder, 'sim', 'INPUTS=task=4')).output).toMatch(/^RESULT refused/);
    });
  });

  it.each([
    [`${TOY} algorithm=wnaf`, 'must be constant-time'],
    ['pontow-2 algorithm=atomic-ladder', 'the host decides the task'],
    ['pontow-4 curve=pontow-hec81', 'only one task'],
  ])('is refused for %s', (setup, why) => expect(() => allTasks(setup)).toThrow(why));

  it
    .runIf(SLOW)
    .each(
      CURVES.filter((curve) => curve.field.kind === 'prime' && tasksOn(curve).length > 1).flatMap(
        ({ id }) => [
          `laue-huss curve=${id} word=32 algorithm=atomic-ladder`,
          `pipelined-prime curve=${id}`,
        ],
      ),
    )('has a window for each input, and does each task, as %s', (setup) => {
    const processor = allTasks(setup);
    const inputs = coreRegisters(processor).filter(({ access }) => access === 'write');
    expect(new Set(inputs.map(({ offset }) => offset)).size).toBe(inputs.length);
    for (const task of processor.tasks) {
      const job = resolveJob(processor.curve, {}, task);
      const expected = Object.values(referenceResult(processor.curve, job));
      const { result } = core.run(processor, hostInputs(processor, job));
      expect(Object.values(result).slice(0, expected.length), task).toEqual(expected);
    }
  });
});
