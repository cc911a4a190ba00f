// A figure in words, the same on the screen and on the command line.
import type { PublishedFigure } from '../../designs';
import { differenceOf, isAbsolute, referenceOf } from './tolerance';

const write = (value: number, options: Intl.NumberFormatOptions): string =>
  value.toLocaleString('en-US', options);
const fixed = (value: number, digits: number): string =>
  write(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export function unitText({ unit }: PublishedFigure, value?: number): string {
  return unit === 'cycles' && value === 1 ? 'cycle' : unit;
}

export function referenceText(figure: PublishedFigure): string | undefined {
  const reference = referenceOf(figure);
  if (reference === undefined) return undefined;
  return write(reference, { minimumFractionDigits: figure.unit === 'ms' ? 1 : 0 });
}

/** Where the numbers that ours stand beside come from. A group has one kind. */
export function referenceHeading(figures: PublishedFigure[]): 'published' | 'measured' {
  return figures.some(({ measured }) => measured !== undefined) ? 'measured' : 'published';
}

export function simulatedText({ unit, published }: PublishedFigure, value: number): string {
  if (unit === 'cycles' || unit === 'op/s') return fixed(value, 0);
  if (unit === '') return write(value, { maximumFractionDigits: 1 });
  if (unit === '%' || unit === '×') return fixed(value, unit === '%' ? 1 : 2);
  // As many decimals as the paper prints, and enough to see a difference in.
  const printed = String(published).split('.')[1]?.length ?? 0;
  return fixed(value, Math.max(printed, value < 100 ? 2 : 1));
}

function differenceUnit(figure: PublishedFigure, amount: number): string {
  if (!isAbsolute(figure)) return '%';
  if (figure.unit !== '%') return unitText(figure, amount);
  return amount === 1 ? 'point' : 'points';
}

export function differenceText(figure: PublishedFigure, simulated: number): string {
  const difference = differenceOf(figure, simulated);
  if (difference === undefined) return '';
  const size = Math.abs(difference);
  if (size === 0) return '0';
  const amount = fixed(size, isAbsolute(figure) && Number.isInteger(size) ? 0 : 1);
  const sign = Number(amount) === 0 ? '' : difference < 0 ? '−' : '+';
  return `${sign}${amount} ${differenceUnit(figure, size)}`.trim();
}

export function toleranceText(figure: PublishedFigure): string | undefined {
  if (!figure.tolerance) return undefined;
  const { under, over } = figure.tolerance;
  const unit = differenceUnit(figure, over);
  if (under !== over) return `−${under} to +${over} ${unit}`.trim();
  return over === 0 ? 'exact' : `± ${over} ${unit}`.trim();
}
