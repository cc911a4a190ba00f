import { formatCount, InputError, quote } from '../../base';
import type { Span } from './outline';

/** Decimal, with or without separators between its thousands, or hexadecimal after 0x. */
function parseCycle(text: string, end: 'from' | 'to'): number {
  const tidy = text.trim();
  if (!/^(\d+|\d{1,3}([\s,_']\d{3})+|0x[\da-f]+)$/i.test(tidy))
    throw new InputError(`The range must run ${end} a whole cycle, not ${quote(tidy)}.`, end);
  return Number(tidy.replace(/[\s,_']/g, ''));
}

/** From a cycle up to, but not including, another. An end that is left out, or too late, is the run's. */
export function parseRange(text: Partial<Record<'from' | 'to', string>>, cycles: number): Span {
  const from = text.from?.trim() ? parseCycle(text.from, 'from') : 0;
  const to = text.to?.trim() ? parseCycle(text.to, 'to') : cycles;
  if (from >= cycles) {
    throw new InputError(
      `The range starts at cycle ${formatCount(from)}, but the run’s last is ${formatCount(cycles - 1)}.`,
      'from',
    );
  }
  if (to <= from) {
    throw new InputError(
      `The range from ${formatCount(from)} up to ${formatCount(to)} holds no cycle.`,
      'to',
    );
  }
  return { from, to: Math.min(to, cycles) };
}
