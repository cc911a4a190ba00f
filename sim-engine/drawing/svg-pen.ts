import type { Colour, Palette } from './palette';
import {
  CORNER_RADIUS,
  FONT_SIZE,
  Pen,
  type LineStyle,
  type Rectangle,
  type Size,
  type TextStyle,
} from './pen';
import {
  BASELINE_DROP,
  clip,
  escapeXml,
  FONT_FAMILIES,
  rounded,
  tag,
  type Attributes,
} from './svg';

const ANCHORS = { left: undefined, center: 'middle', right: 'end' };
/** There is no font here to measure, so widths are those of classes of Inter's characters, in ems. */
const WIDTHS: [RegExp, number][] = [
  [/[ .,:;'·′|!ijlI]/, 0.29],
  [/[()[\]/frt]/, 0.39],
  [/[mwMW%…]/, 0.92],
  [/[A-Z+=−<>]/, 0.7],
  [/\d/, 0.63],
];
const OTHER_WIDTH = 0.6;

const opacity = (alpha = 1): Attributes => ({ opacity: alpha < 1 ? alpha : undefined });
const tidy = (path: string): string =>
  path.replace(/-?\d+\.\d+(e-?\d+)?/g, (number) => String(rounded(Number(number))));

/** SVG has no negative sizes. */
function boxOf(...[x, y, width, height]: Rectangle): Attributes {
  return {
    x: Math.min(x, x + width),
    y: Math.min(y, y + height),
    width: Math.abs(width),
    height: Math.abs(height),
  };
}

export class SvgPen extends Pen {
  private elements: string[] = [];
  private clips = 0;

  constructor(
    size: Size,
    zoom: number,
    private readonly palette: Palette,
    /** Keeps its ids apart from those of other pens in one document. */
    private readonly id = 'pen',
  ) {
    super(size, zoom);
  }

  /** All that has been drawn, as one group. */
  markup(): string {
    const font = {
      'font-family': FONT_FAMILIES.sans,
      'font-size': FONT_SIZE * this.zoom,
      'font-weight': 500,
    };
    return tag('g', font, `\n${this.elements.join('\n')}\n`);
  }

  fill(colour: Colour, x: number, y: number, width: number, height: number, alpha = 1): void {
    if (width === 0 || height === 0) return;
    const paint = { fill: this.palette[colour], ...opacity(alpha) };
    this.elements.push(tag('rect', { ...boxOf(x, y, width, height), ...paint }));
  }

  outline(colour: Colour, ...[x, y, width, height, weight]: [...Rectangle, number]): void {
    const paint = { fill: 'none', stroke: this.palette[colour], 'stroke-width': weight };
    this.elements.push(tag('rect', { ...boxOf(x, y, width, height), rx: CORNER_RADIUS, ...paint }));
  }

  line(path: string, { colour, weight, dash, alpha }: LineStyle): void {
    const paint = {
      fill: 'none',
      stroke: this.palette[colour],
      'stroke-width': weight,
      'stroke-linejoin': 'round',
      'stroke-dasharray': dash?.join(' '),
    };
    this.elements.push(tag('path', { d: tidy(path), ...paint, ...opacity(alpha) }));
  }

  shape(colour: Colour, path: string, alpha = 1): void {
    this.elements.push(
      tag('path', { d: tidy(path), fill: this.palette[colour], ...opacity(alpha) }),
    );
  }

  text(text: string, x: number, y: number, style: TextStyle): void {
    if (!text) return;
    const attributes = {
      x,
      y: y + BASELINE_DROP * FONT_SIZE * this.zoom,
      fill: this.palette[style.colour],
      'text-anchor': ANCHORS[style.align ?? 'left'],
      'font-family': style.mono ? FONT_FAMILIES.mono : undefined,
      'font-weight': style.bold ? 600 : undefined,
    };
    this.elements.push(tag('text', attributes, escapeXml(text)));
  }

  measure(text: string, { mono }: TextStyle): number {
    const widthOf = (character: string): number =>
      (mono ? undefined : WIDTHS.find(([pattern]) => pattern.test(character))?.[1]) ?? OTHER_WIDTH;
    return FONT_SIZE * this.zoom * [...text].reduce((sum, each) => sum + widthOf(each), 0);
  }

  protected clip(x: number, width: number, draw: () => void): void {
    const outer = this.elements;
    this.elements = [];
    draw();
    const box = boxOf(x, 0, width, this.size.height);
    outer.push(clip(`${this.id}-${this.clips++}`, box, `\n${this.elements.join('\n')}\n`));
    this.elements = outer;
  }

  protected rounded(colour: Colour, ...[x, y, width, height, alpha]: [...Rectangle, number]): void {
    const paint = { fill: this.palette[colour], ...opacity(alpha) };
    this.elements.push(tag('rect', { ...boxOf(x, y, width, height), rx: CORNER_RADIUS, ...paint }));
  }
}
