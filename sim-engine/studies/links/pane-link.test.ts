import { expect, it } from 'vitest';
import { formatLink, parseLink } from './link';
import type { PaneSettings } from './pane-link';

const linkTo = (panes: PaneSettings): string =>
  formatLink({ configuration: { design: 'saqib' }, view: { panes } });

it('carries every setting of the panes', () => {
  const panes: Required<PaneSettings> = {
    ...{ large: 'timeline', memory: 'ram2', montgomery: 'on', scope: 'phase', units: '' },
    ...{ step: 3, branch: '021', signals: 'ram1', signal: 'pc_q', pitch: 0.25, track: 'on' },
    ...{ power: 'distance', addresses: 'on', noise: 1, seed: 0, attack: 'correlate', average: 2 },
    ...{ guess: '0010', check: 'guess', sheet: 0, traces: 10, bits: 1, attacked: 'on', bit: 0 },
  };
  expect(parseLink(linkTo(panes)).view.panes).toEqual(panes);
});

it('leaves out a default', () => {
  expect(linkTo({ scope: 'run', pitch: 34, power: 'weight', traces: 200, guess: '' })).toBe(
    linkTo({}),
  );
});

it.each([
  ['branch=3', 'branch "3" is damaged'],
  ['guess=12', 'guess "12" is damaged'],
  ['scope=all', 'scope must be one of run, phase'],
  ['pitch=3', 'pitch must be one of'],
  ['bit=-1', 'bit must be a whole number'],
])('refuses %s', (field, cause) => {
  expect(() => parseLink(`design=saqib&${field}`)).toThrow(cause);
});
