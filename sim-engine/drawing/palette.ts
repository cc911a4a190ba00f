// The colours of saved figures. Their names are those of the page's CSS variables.
import type { OperationKind } from '../model';

type Tone =
  | 'panel'
  | 'sunken'
  | 'raised'
  | 'line'
  | 'strong-line'
  | 'faint'
  | 'muted'
  | 'ink'
  | 'accent'
  | 'cursor'
  | 'spotlight';
export type Colour = Tone | OperationKind | `on-${OperationKind}`;
export type Palette = Record<Colour, string>;

/** The page's hues on white, each kind with a lightness of its own, so that a grey print tells them apart. */
const COLOUR: Palette = {
  panel: '#ffffff',
  sunken: '#f5f7fa',
  raised: '#e6eaf0',
  line: '#dfe3ea',
  'strong-line': '#c2cad6',
  faint: '#8b96a7',
  muted: '#566275',
  ink: '#141c2a',
  accent: '#0b62b4',
  cursor: '#cf2e3e',
  spotlight: '#c026d3',
  mul: '#0d5599',
  'on-mul': '#ffffff',
  sqr: '#a3daf7',
  'on-sqr': '#0c1a29',
  add: '#eda521',
  'on-add': '#241700',
  copy: '#0b835f',
  'on-copy': '#ffffff',
  flag: '#cc79a7',
  'on-flag': '#230b19',
};

const GREY: Palette = {
  panel: '#ffffff',
  sunken: '#f7f7f7',
  raised: '#e9e9e9',
  line: '#e2e2e2',
  'strong-line': '#c9c9c9',
  faint: '#959595',
  muted: '#595959',
  ink: '#111111',
  accent: '#444444',
  cursor: '#000000',
  spotlight: '#000000',
  mul: '#2e2e2e',
  'on-mul': '#ffffff',
  sqr: '#c4c4c4',
  'on-sqr': '#000000',
  add: '#a0a0a0',
  'on-add': '#000000',
  copy: '#585858',
  'on-copy': '#ffffff',
  flag: '#7d7d7d',
  'on-flag': '#000000',
};

export const PALETTES = { colour: COLOUR, grey: GREY };
export const COLOUR_NAMES = Object.keys(COLOUR) as Colour[];
