// A lesson's texts, with figures in the places between braces.
import { unlessRefused } from '../../base';
import { evaluate, fillPlaces, placesIn, type ExpressionValue, type Lookup } from './expression';

/** What stands in the place of an expression, if it can be read. */
export type Figures = (expression: string) => string | undefined;

/** `[[latency]]`, or `[[ladder|ladder step]]` to show other words. */
export const TERM = /\[\[([^[\]|]+)(?:\|([^[\]]+))?\]\]/g;

function show(value: ExpressionValue): string {
  if (typeof value === 'bigint') return `0x${value.toString(16)}`;
  if (typeof value !== 'number') return String(value);
  return value.toLocaleString('en-US', {
    maximumFractionDigits: Math.abs(value) < 10 ? 2 : Math.abs(value) < 100 ? 1 : 0,
  });
}

export const figuresFrom =
  (lookup: Lookup): Figures =>
  (expression) =>
    unlessRefused(() => show(evaluate(expression, lookup)));

/** A figure that cannot be read just now shows as an ellipsis. */
export const fillText = (text: string, figures: Figures): string =>
  fillPlaces(text, (expression) => figures(expression) ?? '…');

/** The figures of some texts as they now stand, to be kept. */
export function keepFigures(texts: string[], figures: Figures): [string, string][] {
  return [...new Set(texts.flatMap(placesIn))].flatMap((expression) => {
    const figure = figures(expression);
    return figure === undefined ? [] : [[expression, figure]];
  });
}
