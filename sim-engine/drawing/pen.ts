// What charts draw with. One kind of pen paints a canvas, and another writes SVG.
import type { Colour } from './palette';

export interface Size {
  width: number;
  height: number;
}

export interface TextStyle {
  colour: Colour;
  align?: 'left' | 'center' | 'right';
  mono?: boolean;
  bold?: boolean;
}

export interface LineStyle {
  colour: Colour;
  weight: number;
  dash?: number[];
  alpha?: number;
}

export type Rectangle = [x: number, y: number, width: number, height: number];

/** In pixels, before `zoom`. */
export const FONT_SIZE = 11.5;
export const CORNER_RADIUS = 3;

export abstract class Pen {
  private visible = { left: -Infinity, right: Infinity };

  constructor(
    readonly size: Size,
    /** The page's root size over 16 px: everything grows with it on a large screen. */
    readonly zoom: number,
  ) {}

  /** A negative height rises from `y`. */
  abstract fill(colour: Colour, ...box: [...Rectangle, alpha?: number]): void;
  abstract outline(colour: Colour, ...box: [...Rectangle, weight: number]): void;
  /** Strokes `path`, which is SVG path data. */
  abstract line(path: string, style: LineStyle): void;
  /** Fills `path`, which is SVG path data. */
  abstract shape(colour: Colour, path: string, alpha?: number): void;
  /** `y` is the middle of the line of text. */
  abstract text(text: string, x: number, y: number, style: TextStyle): void;
  abstract measure(text: string, style: TextStyle): number;
  protected abstract clip(x: number, width: number, draw: () => void): void;

  clipped(x: number, width: number, draw: () => void): void {
    const outer = this.visible;
    this.visible = { left: x, right: x + width };
    this.clip(x, width, draw);
    this.visible = outer;
  }

  /** `draw` covers everything, and depends on `inputs` alone, so a pen may reuse its last picture. */
  backdrop(_inputs: unknown[], draw: () => void): void {
    draw();
  }
  protected abstract rounded(colour: Colour, ...box: [...Rectangle, alpha: number]): void;

  /** Rounded where it is wide enough for that to show. */
  bar(colour: Colour, x: number, y: number, width: number, height: number, alpha = 1): void {
    if (width < 10) this.fill(colour, x, y, width, height, alpha);
    else this.rounded(colour, x, y, width, height, alpha);
  }

  /** Side by side from `x`, rising from `base`. One outline, since rectangles show seams in SVG. */
  columns(colour: Colour, x: number, base: number, width: number, heights: number[]): void {
    const tops = heights.map((height) => `V${base - height}h${width}`);
    this.shape(colour, `M${x} ${base}${tops.join('')}V${base}z`);
  }

  /** Centres the first of `choices` that fits what is visible of the box, and tells if any did. */
  label(choices: string[], x: number, width: number, y: number, style: TextStyle): boolean {
    const left = Math.max(x, this.visible.left);
    const room = Math.min(x + width, this.visible.right) - left;
    const text = room >= 8 && choices.find((choice) => this.measure(choice, style) <= room - 3);
    if (text) this.text(text, left + room / 2, y, { ...style, align: 'center' });
    return !!text;
  }

  /** `text`, with an ellipsis for as much of its middle as `width` has no room for. */
  shortened(text: string, width: number, style: TextStyle): string {
    let shown = text;
    for (let kept = text.length - 1; kept > 1 && this.measure(shown, style) > width; kept--)
      shown = `${text.slice(0, Math.ceil(kept / 2))}…${text.slice(-Math.floor(kept / 2))}`;
    return shown;
  }
}
