// A target's numbers and pins, as people type them.
import { InputError, quote } from '../../base';
import { parseValue, type Target } from '../../designs';
import { SIGNALS, type BoardSignal } from './boards';

/** Nothing, if the text is blank. The part narrows the range later. */
export function parseMHz(name: 'clock' | 'oscillator', text: string): number | undefined {
  if (!text.trim()) return undefined;
  const range = { unit: 'MHz', min: 0.001, max: 10_000, default: 1 };
  return parseValue({ kind: 'real', name, label: name, help: '', ...range }, text) as number;
}

const OTHER_NAMES: Record<string, BoardSignal> = { clk: 'clock', btn: 'button', reset: 'button' };

/** From "rx=A9, tx=D10". */
export function parsePins(text: string): Target['pins'] {
  const pins: Target['pins'] = {};
  const items = text.replace(/\s*[=:]\s*/g, '=').split(/[\s,;]+/);
  for (const item of items.filter(Boolean)) {
    const [, name = '', site] = /^([a-z]+)=([^=]+)$/i.exec(item) ?? [];
    const key = name.toLowerCase();
    const signal = SIGNALS.find((each) => each === key || each === OTHER_NAMES[key]);
    if (!signal) {
      throw new InputError(
        `A pin is given as NAME=SITE, where NAME is one of ${SIGNALS.join(', ')}; not as ${quote(item)}.`,
      );
    }
    if (signal in pins) throw new InputError(`The ${signal} pin is given twice.`);
    pins[signal] = site;
  }
  return pins;
}
