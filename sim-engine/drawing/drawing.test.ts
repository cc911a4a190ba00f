import { Resvg } from '@resvg/resvg-js';
import { describe, expect, it } from 'vitest';
import { KINDS, type OperationKind } from '../model/operation-kinds';
import { PALETTES } from './palette';
import { svgDocument } from './svg';
import { SvgPen } from './svg-pen';

/** As WCAG 2 defines it. */
function luminance(hex: string): number {
  const [red, green, blue] = hex.match(/\w\w/g)!.map((pair) => {
    const share = parseInt(pair, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe.each(Object.entries(PALETTES))('the %s palette, printed in grey', (_, palette) => {
  const kinds = Object.keys(KINDS) as OperationKind[];

  it('keeps any two kinds ten steps of CIE lightness apart', () => {
    const steps = kinds.map((kind) => 116 * Math.cbrt(luminance(palette[kind])) - 16);
    steps.sort((a, b) => a - b);
    for (let i = 1; i < steps.length; i++) expect(steps[i] - steps[i - 1]).toBeGreaterThan(10);
  });

  it.each(kinds)('keeps the text on a bar of %s readable', (kind) => {
    const [bar, text] = [palette[kind], palette[`on-${kind}`]].map((hex) => luminance(hex) + 0.05);
    expect(Math.max(bar / text, text / bar)).toBeGreaterThan(4.5);
  });
});

const size = { width: 20, height: 10 };

it('draws a bar that rises, and clips it, as a canvas would', () => {
  const pen = new SvgPen(size, 1, PALETTES.grey);
  pen.clipped(5, 10, () => pen.fill('cursor', 0, 10, 20, -4));
  const { pixels } = new Resvg(svgDocument(size, '', '#ffffff', pen.markup())).render();
  const red = (x: number, y: number): number => pixels[4 * (y * size.width + x)];
  expect([red(10, 8), red(10, 4), red(2, 8), red(17, 8)]).toEqual([0, 255, 255, 255]);
});

it('keeps a person’s text as text', () => {
  const text = '</text><image href="x"/> & \u0001\ud800';
  const pen = new SvgPen(size, 1, PALETTES.colour);
  pen.text(text, 0, 5, { colour: 'ink' });
  const svg = svgDocument(size, text, '#ffffff', pen.markup());
  expect(svg).not.toContain('<image');
  expect(new Resvg(svg).render().width).toBe(size.width);
});
