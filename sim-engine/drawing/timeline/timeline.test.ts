import { expect, it } from 'vitest';
import { PALETTES } from '../palette';
import { SvgPen } from '../svg-pen';
import { cursorX, drawCursor } from './cursor';
import { Viewport } from './viewport';

const newPen = () => new SvgPen({ width: 400, height: 50 }, 1, PALETTES.colour);
/** Where the solid lines are. */
function linesOf(viewport: Viewport, cursor: number): number[] {
  const pen = newPen();
  drawCursor(pen, viewport, cursor);
  const solid = pen
    .markup()
    .split('\n')
    .filter((line) => /^<rect(?!.*opacity)/.test(line));
  return solid.map((line) => Math.round(Number(/x="(.*?)"/.exec(line)![1])));
}

it('draws a resting cursor when only the start of its cycle is in view', () => {
  const viewport = new Viewport({ from: 14.3, to: 17.3 }, 100, 400);
  expect(cursorX(viewport, 17)).toBeCloseTo(385);
  expect(linesOf(viewport, 17)).toEqual([369]);
  expect(linesOf(viewport, 15)).toEqual([169, 269]);
  expect(linesOf(viewport, 18)).toEqual([]);
});

it('draws the cursor at the end of the run', () => {
  expect(linesOf(new Viewport({ from: 20, to: 23 }, 100, 400), 23)).toEqual([398]);
});

it('labels what is in view of a bar that the edge cuts', () => {
  const pen = newPen();
  pen.clipped(100, 300, () => pen.label(['X1'], -200, 340, 10, { colour: 'ink' }));
  expect(pen.markup()).toMatch(/<text x="120"/);
});

it('shortens a name in its middle', () => {
  const style = { colour: 'ink', mono: true } as const;
  expect(newPen().shortened('Multiplier 12', 50, style)).toBe('Mul… 12');
});
