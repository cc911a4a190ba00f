// The lessons that come with the app, against the runs that they are about.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  buildProcessor,
  DESIGNS,
  resolveChoice,
  withTask,
  type Configuration,
} from '../../sim-engine/designs';
import { taskOf, type TaskName } from '../../sim-engine/math';
import { locate, timeStream } from '../../sim-engine/simulate';
import {
  brokenClaim,
  checkNames,
  completeStep,
  departureFrom,
  figuresFrom,
  fillText,
  judgeAnswer,
  lookupIn,
  memoryOf,
  momentOf,
  NO_PROGRESS,
  parseLesson,
  setupOf,
  viewOf,
  type Lesson,
} from '../../sim-engine/studies';
import { GLOSSARY } from '../../src/session/glossary/glossary';
import { core, record } from '../support/simulator';

const PAGE = {
  panes: 'formula graph values microcode memory usage inside waves power'.split(' '),
  terms: Object.keys(GLOSSARY),
};

function lessonsIn(folder: string): Lesson[] {
  const path = `src/features/lessons/${folder}`;
  return readdirSync(path).map((name) => parseLesson(readFileSync(`${path}/${name}`)));
}

const [labs, walks] = ['built-in', 'walk-throughs'].map(lessonsIn);

function run(configuration: Configuration) {
  const processor = buildProcessor(configuration);
  const system = processor.system && timeStream(core, processor);
  return { processor, system, ...record(processor) };
}

it.each([...labs, ...walks])('every part, control and block that $id names exists', (lesson) => {
  expect(() => checkNames(lesson, PAGE)).not.toThrow();
});

it('each paper has a walk-through, at the address that its card links to', () => {
  const papers = new Set(DESIGNS.flatMap(({ paper }) => (paper.ours ? [] : `walk-${paper.id}`)));
  expect(walks.map(({ id }) => id)).toEqual(['tour', ...papers]);
});

describe.each(walks)('$id', (lesson) => {
  it('has five or six captions, each of which lights something and types no count of cycles', () => {
    expect([5, 6]).toContain(lesson.steps.length);
    for (const { light, text } of lesson.steps) {
      expect(light).toBeDefined();
      expect(text.join()).not.toMatch(/\d\** cycles/);
    }
  });

  it('points at what its run has, reads every figure from it, and claims only what holds', () => {
    let progress = NO_PROGRESS;
    let shown!: ReturnType<typeof run>;
    lesson.steps.forEach((step, at) => {
      const memory = memoryOf(progress);
      if (step.link) shown = run(setupOf(lesson, at, lookupIn(memory)).configuration);
      const live = { ...shown, ...momentOf(shown, step.show ?? {}) };
      const lookup = lookupIn(memory, live);
      const { cursor } = viewOf(shown, step.show ?? {});
      expect(locate(shown.outline, cursor!).cycle).toBe(live.cursor);
      const text = fillText(step.text.join(' '), figuresFrom(lookup));
      expect.soft(brokenClaim(step, lookup), text).toBeUndefined();
      expect.soft(text).not.toContain('…');
      const verdict = judgeAnswer(step, '', lookup);
      if (!verdict.right) throw new Error(verdict.reason);
      progress = completeStep(lesson, progress, { answer: '', live, ...verdict });
    });
  });
});

it.each(labs)('every step of $id notices any change that it does not ask for', (lesson) => {
  const lookup = lookupIn({ alice: 3, bob: 5, bobR: 7, bobS: 9 });
  let free: string[] = [];
  lesson.steps.forEach(({ link, controls = [] }, at) => {
    free = [...(link ? [] : free), ...controls];
    const setup = setupOf(lesson, at, lookup);
    const { configuration } = setup;
    const noticed = (change: Partial<Configuration>) =>
      departureFrom(lesson, at, setup, { ...configuration, ...change }) !== undefined;
    expect(noticed({})).toBe(false);
    expect(noticed({ scalar: '7' })).toBe(!free.includes('scalar'));
    for (const { id } of DESIGNS.filter(({ id }) => id !== configuration.design))
      expect(noticed({ design: id, curve: undefined, inputs: undefined, parameters: {} })).toBe(
        true,
      );
    const { design, curve, values } = resolveChoice(configuration);
    for (const { name } of taskOf({ task: values.task as TaskName }).inputs)
      expect(noticed({ inputs: { ...configuration.inputs, [name]: '05' } })).toBe(
        !free.includes(name),
      );
    for (const each of design.parameters(curve)) {
      const all = each.kind === 'choice' ? each.choices.map(({ value }) => value) : [each.max];
      for (const value of all.filter((other) => other !== values[each.name]))
        expect(
          noticed(
            each.name === 'task'
              ? withTask(configuration, value as TaskName)
              : { parameters: { ...values, [each.name]: value } },
          ),
        ).toBe(!free.includes(each.name));
    }
  });
});

it('no scalar of eight bits makes a NAF add more than four times, as the lesson on windows says', () => {
  const lesson = labs.find(({ id }) => id === 'windows')!;
  const { processor } = run(setupOf(lesson, 2, lookupIn({})).configuration);
  const additions = Array.from({ length: 256 }, (_, scalar) => {
    const shown = record(processor, { ...processor.job, scalar: BigInt(scalar) });
    return Number(lookupIn({}, { processor, ...shown, cursor: 0 })('runs', ['add']));
  });
  expect(Math.max(...additions)).toBe(4);
});

it('reads a task’s inputs as the core takes them, and names one that the task lacks', () => {
  const sign = { design: 'laue-huss', curve: 'toy-p', parameters: { task: 'ecdsa-sign' } };
  const reader = (inputs: Record<string, string>) =>
    lookupIn({}, { ...run({ ...sign, inputs }), cursor: 0 });
  const [made, given] = [reader({ digest: '2aff' }), reader({ digest: '2a', nonce: '1d' })];
  expect([made('input', ['digest']), given('input', ['nonce'])]).toEqual([0x2an, 0x1dn]);
  expect([made, given].map((read) => read('given', ['nonce']))).toEqual([false, true]);
  expect(given('orderInverse', [2])).toBe(99n);
  expect(() => made('input', ['scalar'])).toThrow('has no number among its inputs');
  const lesson = structuredClone(labs.find(({ id }) => id === 'signature')!);
  lesson.steps[1].controls = ['nonce'];
  expect(() => checkNames(lesson, PAGE)).toThrow('There is no control "nonce"');
});
