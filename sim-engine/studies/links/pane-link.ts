// The fields of a link that set up the inspector's panes. Each may be left out.
import { InputError } from '../../base';
import { parseValue, type Parameter } from '../../designs';
import { LEAKAGE_NUMBERS, MEASURES, type PowerModel } from '../leakage/settings';

export interface PaneSettings {
  /** The inspector fills the workbench. */
  large?: 'on' | 'off';
  /** Inside a multiplication: which step, from 0. */
  step?: number;
  /** The power trace stays under the timeline, whichever pane is open. */
  track?: 'on' | 'off';
  power?: PowerModel['measure'];
  addresses?: 'on' | 'off';
  noise?: number;
  seed?: number;
  attack?: 'read' | 'correlate';
  average?: number;
  traces?: number;
  bits?: number;
}

const choice = (name: string, values: readonly string[]): Parameter => ({
  kind: 'choice',
  name,
  label: name,
  help: '',
  choices: values.map((value) => ({ value, label: value })),
  default: values[0],
});

const FIELDS: Record<keyof PaneSettings, Parameter> = {
  large: choice('large', ['off', 'on']),
  step: { kind: 'integer', name: 'step', label: 'Step', help: '', min: 0, max: 99_999, default: 0 },
  track: choice('track', ['off', 'on']),
  power: choice('power', MEASURES),
  addresses: choice('addresses', ['off', 'on']),
  attack: choice('attack', ['read', 'correlate']),
  ...LEAKAGE_NUMBERS,
};

export function formatPanes(panes: PaneSettings = {}): [string, string | number | undefined][] {
  return Object.keys(FIELDS).map((name) => [name, panes[name as keyof PaneSettings]]);
}

export function parsePanes(query: URLSearchParams): PaneSettings | undefined {
  const given = Object.entries(FIELDS).filter(([name]) => query.has(name));
  if (given.length === 0) return undefined;
  try {
    return Object.fromEntries(
      given.map(([name, field]) => [name, parseValue(field, query.get(name)!)]),
    );
  } catch (error) {
    throw new InputError(`The link's ${(error as Error).message}`);
  }
}
