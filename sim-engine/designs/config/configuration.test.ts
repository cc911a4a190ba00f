import { expect, it } from 'vitest';
import { DEFAULTS } from '../../../tests/support/setups';
import { processorOf } from '../../../tests/support/simulator';
import { InputError } from '../../base/errors';
import { formatConfiguration, MAX_CONFIGURATION_BYTES, parseConfiguration } from './configuration';

const SMALL = { design: 'pontow-4', parameters: { digit: 4 } };
const TEXT = formatConfiguration(SMALL);
const stored = (fields: object) => JSON.stringify({ ...JSON.parse(TEXT), ...fields });

it.each(DEFAULTS)('reads back all that it wrote of %s', (setup) => {
  const { configuration } = processorOf(setup);
  expect(parseConfiguration(Buffer.from(formatConfiguration(configuration)))).toEqual(
    configuration,
  );
});

it.each([
  ['a byte-order mark', `\ufeff${TEXT}`],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['exactly the greatest size', TEXT.padEnd(MAX_CONFIGURATION_BYTES)],
])('reads a file with %s', (_, text) => {
  expect(parseConfiguration(Buffer.from(text))).toEqual(SMALL);
});

it.each([
  ['is empty', '', 'not valid JSON'],
  ['is cut short', TEXT.slice(0, -9), 'not valid JSON'],
  ['is too large', TEXT.padEnd(MAX_CONFIGURATION_BYTES + 1), 'larger than 1 MB'],
  ['is other JSON', '[]', 'not a Ladderscope configuration'],
  [
    'is of a later version',
    stored({ version: 3, novelty: 1 }),
    'of version 3; this Ladderscope reads up to version 2',
  ],
  ['has a misspelt key', stored({ curv: 'B-163' }), 'curv'],
  ['has a number for its scalar', stored({ scalar: 10 }), 'at scalar'],
  [
    'has a negative start',
    stored({ schedules: { for: SMALL, blocks: { add: [['A', 'add', -1]] } } }),
    'at schedules.blocks.add.0.2',
  ],
])('refuses a file that %s', (_, content, cause) => {
  const parse = () =>
    parseConfiguration(typeof content === 'string' ? Buffer.from(content) : content);
  expect(parse).toThrow(InputError);
  expect(parse).toThrow(cause);
});

it('reads UTF-16 of either byte order by its mark', () => {
  const little = () => Buffer.from(`\ufeff${TEXT}`, 'utf16le');
  for (const bytes of [little(), little().swap16()])
    expect(parseConfiguration(bytes)).toEqual(parseConfiguration(Buffer.from(TEXT)));
});
