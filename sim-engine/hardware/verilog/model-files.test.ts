import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseConfiguration } from '../../designs/config/configuration';
import { buildProcessor } from '../../designs/config/processor';
import { modelSources } from '../hardware-of';
import { modelRequest } from './model-files';

it('asks for the model of a person’s own machine and curve, without the scalar or the point', () => {
  const saved = parseConfiguration(readFileSync('tests/fixtures/own-configuration-v1.json'));
  const processor = buildProcessor(saved);
  const received = parseConfiguration(Buffer.from(modelRequest(processor.configuration)));
  expect(received.own?.machine).toBeDefined();
  expect([received.scalar, received.point]).toEqual([undefined, undefined]);
  expect(modelSources(buildProcessor(received)).key).toBe(modelSources(processor).key);
});
