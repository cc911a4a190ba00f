// A figure in words, the same on the screen and on the command line.
import { formatCycles, formatTime } from '../../base';
import type { PublishedFigure } from '../../designs';
import { inUnit, isOfStream } from './measure';
import type { Finding } from './reproduce';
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

/** What the run that a figure opens shows, wherever that is not simply the figure. */
export function openedText(figure: PublishedFigure, finding: Finding): string | undefined {
  const { measure, unit, against, gapOf } = figure;
  if (finding.verdict === 'wrong' || against || gapOf) return undefined;
  const { simulated, runs, opened } = finding;
  const { cycles, clockMHz, value } = opened;
  const amount = `${simulatedText(figure, value)} ${unitText(figure, value)}`.trim();
  const differs = simulatedText(figure, value) !== simulatedText(figure, simulated);
  if (isOfStream(measure)) return differs ? `Opens with the input check, at ${amount}` : undefined;
  if (measure.of !== 'run' && measure.of !== 'phase') return undefined;

  const whole = unit === 'cycles' ? formatCycles(cycles) : formatTime(cycles, clockMHz);
  const isWhole = measure.of === 'run' && value === inUnit(unit, cycles, cycles, clockMHz);
  if (runs > 1)
    return isWhole ? `Opens one run, of ${whole}` : `Opens one run: ${amount} of ${whole}`;
  return isWhole || measure.of === 'phase' ? undefined : `Part of a run of ${whole}`;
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
