// The fields of a link that set up the inspector's panes. Each may be left out.
import { InputError, quote } from '../../base';
import { parseValue, type Parameter, type Value } from '../../designs';
import { LEAKAGE_NUMBERS, MEASURES, type PowerModel } from '../leakage/settings';

/** Pixels for a cycle of the waves: from a whole long operation in view, to a 64-bit word in each. */
export const WAVE_PITCHES = [0.25, 0.5, 1, 2, 4, 8, 16, 34, 66, 124];
export const USUAL_PITCH = 34;

type Switch = 'on' | 'off';

/** A name that the run on screen does not have, such as another design's memory, is passed over. */
export interface PaneSettings {
  /** The pane that fills the workbench; `on` is the inspector. */
  large?: Switch | 'diagram' | 'timeline' | 'side';
  /** The diagram's zoom in percent, and the left and top of what is seen, in thousandths: `250.120.0`. */
  magnify?: string;
  /** The id of the memory that Memory lists. */
  memory?: string;
  /** Values are shown as they are stored, in Montgomery form. */
  montgomery?: Switch;
  /** What Usage and Mix add up. */
  scope?: 'run' | 'phase' | 'iteration' | 'block';
  /** The ids of the units that Usage unfolds, with dots between them. */
  units?: string;
  /** Inside a multiplication: which step, from 0. */
  step?: number;
  /** The way down Karatsuba's tree, a digit for each level. */
  branch?: string;
  /** The id of the one group of waves to show. */
  signals?: string;
  /** The wave whose whole value is shown. */
  signal?: string;
  pitch?: number;
  /** The power trace stays under the timeline, whichever pane is open. */
  track?: Switch;
  power?: PowerModel['measure'];
  addresses?: Switch;
  noise?: number;
  seed?: number;
  attack?: 'read' | 'correlate' | 'defences';
  average?: number;
  /** A person's reading of the key, from the top. */
  guess?: string;
  /** Whose reading is checked against the key. */
  check?: 'off' | 'guess' | 'machine';
  /** A cycle on the open page of the trace. */
  sheet?: number;
  traces?: number;
  bits?: number;
  /** The correlation attack has been asked for. Its seed makes it come out the same again. */
  attacked?: Switch;
  /** The position in the key of the bit whose correlation is plotted. */
  bit?: number;
}

interface LinkField {
  parse(text: string, name: string): Value;
  /** It stays out of a link. Absent where the default depends on the run. */
  usual?: Value;
}

const parameter = (described: Parameter, usual?: Value): LinkField => ({
  parse: (text, name) => parseValue({ ...described, name }, text),
  usual,
});

const UNNAMED = { name: '', label: '', help: '', default: 0 };

function choice(values: readonly Value[], usual = values[0]): LinkField {
  const choices = values.map((value) => ({ value, label: '' }));
  return parameter({ ...UNNAMED, kind: 'choice', choices }, usual);
}

const count = (max: number): LinkField => parameter({ ...UNNAMED, kind: 'integer', min: 0, max });

const matching = (pattern: RegExp, usual?: string): LinkField => ({
  parse(text, name) {
    if (!pattern.test(text)) throw new InputError(`${name} ${quote(text)} is damaged.`);
    return text;
  },
  usual,
});

const SWITCH = choice(['off', 'on']);
const NAME = matching(/^.{0,200}$/, '');
const { noise, seed, average, traces, bits } = LEAKAGE_NUMBERS;

const FIELDS: Record<keyof PaneSettings, LinkField> = {
  large: choice(['off', 'on', 'diagram', 'timeline', 'side']),
  magnify: matching(/^[1-6]\d\d\.\d{1,3}\.\d{1,3}$/),
  memory: NAME,
  montgomery: SWITCH,
  scope: choice(['run', 'phase', 'iteration', 'block']),
  units: matching(/^.{0,2000}$/),
  step: count(99_999),
  branch: matching(/^[012]{0,16}$/, ''),
  signals: NAME,
  signal: NAME,
  pitch: choice(WAVE_PITCHES, USUAL_PITCH),
  track: SWITCH,
  power: choice(MEASURES),
  addresses: SWITCH,
  attack: choice(['read', 'correlate', 'defences']),
  noise: parameter(noise),
  seed: parameter(seed, seed.default),
  average: parameter(average, average.default),
  guess: matching(/^[01]{0,1024}$/, ''),
  check: choice(['off', 'guess', 'machine']),
  sheet: count(2 ** 32),
  traces: parameter(traces, traces.default),
  bits: parameter(bits, bits.default),
  attacked: SWITCH,
  bit: count(bits.max),
};

export function formatPanes(panes: PaneSettings = {}): [string, Value | undefined][] {
  return Object.entries(FIELDS).map(([name, { usual }]) => {
    const value = panes[name as keyof PaneSettings];
    return [name, value === usual ? undefined : value];
  });
}

export function parsePanes(query: URLSearchParams): PaneSettings | undefined {
  const given = Object.entries(FIELDS).filter(([name]) => query.has(name));
  if (given.length === 0) return undefined;
  try {
    return Object.fromEntries(
      given.map(([name, field]) => [name, field.parse(query.get(name)!, name)]),
    );
  } catch (error) {
    throw new InputError(`The link's ${(error as Error).message}`);
  }
}
