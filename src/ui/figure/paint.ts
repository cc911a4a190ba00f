// Computed CSS values, in the plain forms that any SVG renderer reads.
import { FONT_FAMILIES, type Attributes } from '../../../sim-engine/drawing';

const swatch = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
const known = new Map<string, { hex: string; alpha: number }>();

/** A browser may compute a colour in any colour space; a canvas turns it into bytes. */
export function plainColour(colour: string): { hex: string; alpha: number } {
  if (!known.has(colour)) {
    swatch.clearRect(0, 0, 1, 1);
    swatch.fillStyle = colour;
    swatch.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = swatch.getImageData(0, 0, 1, 1).data;
    const hex = ((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).replace('1', '#');
    known.set(colour, { hex, alpha: alpha / 255 });
  }
  return known.get(colour)!;
}

/** `fill` or `stroke`, with its opacity where that is not 1. */
export function paint(property: 'fill' | 'stroke', value: string, opacity = 1): Attributes {
  if (value === 'none' || value.startsWith('url')) return { [property]: localUrl(value) };
  const { hex, alpha } = plainColour(value);
  if (alpha === 0) return { [property]: 'none' };
  const solid = alpha * opacity;
  return { [property]: hex, [`${property}-opacity`]: solid < 1 ? solid : undefined };
}

export const localUrl = (value: string): string => value.replace(/url\(".*?(#.*?)"\)/, 'url($1)');

export function font(style: CSSStyleDeclaration): Attributes {
  return {
    'font-family': /mono/i.test(style.fontFamily) ? FONT_FAMILIES.mono : FONT_FAMILIES.sans,
    'font-size': parseFloat(style.fontSize),
    'font-weight': String(100 * Math.round(Number(style.fontWeight) / 100)),
    'font-style': style.fontStyle === 'normal' ? undefined : 'italic',
    'text-decoration': style.textDecorationLine === 'none' ? undefined : style.textDecorationLine,
  };
}

export const opacityOf = ({ opacity }: CSSStyleDeclaration): Attributes => ({
  opacity: opacity === '1' ? undefined : opacity,
});
