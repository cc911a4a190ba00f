// Each kind of machine saves its schedules in its own way, and each must open as it was saved.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  formatConfiguration,
  parseConfiguration,
} from '../../sim-engine/designs/config/configuration';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { referenceMultiply } from '../../sim-engine/math/models';
import { core, runWithoutCheck } from '../support/simulator';

const FIXTURES: { cycles: number; saved: object }[] = JSON.parse(
  readFileSync('tests/fixtures/configurations-v1.json', 'utf8'),
);

it.each(FIXTURES)(
  '$saved.design on $saved.curve opens whole from version 1',
  ({ cycles, saved }) => {
    const processor = buildProcessor(parseConfiguration(Buffer.from(JSON.stringify(saved))));
    const { curve, job, configuration } = processor;
    expect(JSON.parse(formatConfiguration(configuration))).toMatchObject(saved);
    expect(runWithoutCheck(processor)).toMatchObject({
      cycles,
      result: referenceMultiply(curve, job.scalar, job.point),
    });
  },
);

it('a task, its inputs and an algorithm of one’s own open whole from version 2', () => {
  const bytes = readFileSync('tests/fixtures/task-configuration-v2.json');
  const processor = buildProcessor(parseConfiguration(bytes));
  expect(JSON.parse(formatConfiguration(processor.configuration))).toMatchObject(
    JSON.parse(`${bytes}`),
  );
  expect(core.run(processor, processor.job).result).toEqual({ r: 0x9bn, s: 0x6bn });
});
