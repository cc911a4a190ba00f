import { expect, it } from 'vitest';
import { VARIANTS } from '../../../tests/support/setups';
import { processorOf } from '../../../tests/support/simulator';
import { formatLink, parseLink, type LinkView } from './link';
import { buildProcessor } from '../../designs/config/processor';
import { MAX_LINK_CHARACTERS } from './query';

const VIEW: LinkView = {
  cursor: { iteration: 3, at: { block: 1, operation: "copy X'" }, offset: 17 },
  selection: { iteration: 3, at: { block: 0, operation: 'test Z' }, offset: 0 },
  window: { cycles: 900, lead: -40 },
  range: [
    { iteration: 0, offset: 2 },
    { iteration: 4, offset: 0 },
  ],
  pane: 'memory',
};

it.each(VARIANTS)('carries %s, its schedules and a view', (setup) => {
  const processor = processorOf(setup);
  const { configuration, view } = parseLink(
    formatLink({ configuration: processor.configuration, view: VIEW }),
  );
  expect(view).toEqual(VIEW);
  expect(configuration.schedules).toEqual(processor.configuration.schedules);
  expect(buildProcessor(configuration).configuration).toEqual(processor.configuration);
});

it('reads a link that a person wrote, or that a mail program added to', () => {
  expect(parseLink('design=laue-huss&set.multipliers=4&utm_source=mail')).toEqual({
    configuration: { design: 'laue-huss', parameters: { multipliers: '4' } },
    view: {},
  });
});

it.each([
  ['v=2&design=pontow-4', 'of version "2"'],
  ['curve=B-163', 'names no design'],
  ['design=pontow-4&at=3.x', 'position "3.x" is damaged'],
  ['design=pontow-4&zoom=0.5', 'zoom "0.5" is damaged'],
  ['design=pontow-4&schedules=!', 'schedule is damaged'],
  ['design=pontow-4&pane='.padEnd(MAX_LINK_CHARACTERS + 1, 'a'), 'longer than 64000'],
])('refuses a bad link, case %#', (text, cause) => {
  expect(() => parseLink(text)).toThrow(cause);
});

it.each([
  ['curv=P-256', 'a field "curv"'],
  ['set.digit=2&set.digit=4', 'gives "set.digit" twice'],
  ['from=1.0', 'needs from and to'],
  ['level=cores', 'level is system or core'],
])('refuses what it would not use: %s', (fields, cause) => {
  expect(() => parseLink(`design=pontow-4&${fields}`)).toThrow(cause);
});
