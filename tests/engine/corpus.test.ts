// Configurations of every kind, with the cycles that each phase took when they were recorded. None
// has its schedules, so the compiler must find them again. A line may be added, but never changed.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseConfiguration } from '../../sim-engine/designs/config/configuration';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { formatResult } from '../../sim-engine/math/job';
import { core } from '../support/simulator';
import { SLOW } from '../support/slow';

const CORPUS = readFileSync('tests/fixtures/corpus-v1.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((text, i) => ({ line: i + 1, ...JSON.parse(text) }));

it.each(CORPUS.filter(({ line }) => SLOW || line % 7 === 0))(
  'line $line, $configuration.design, keeps its result and its cycles',
  ({ configuration, result, phases }) => {
    const processor = buildProcessor(
      parseConfiguration(Buffer.from(JSON.stringify(configuration))),
    );
    const outcome = core.run(processor, processor.job);
    expect(outcome.phases).toEqual(phases);
    expect(formatResult(processor.curve, outcome.result)).toEqual(result);
  },
);
