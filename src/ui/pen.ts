// A canvas, with the page's colours and fonts.
import {
  COLOUR_NAMES,
  CORNER_RADIUS,
  FONT_SIZE,
  Pen,
  type Colour,
  type LineStyle,
  type Palette,
  type Rectangle,
  type Size,
  type TextStyle,
} from '../../sim-engine/drawing';
import { pageZoom } from './use-size';

/** How to draw each canvas again as it now looks, with another pen. A saved figure does that. */
export const drawings = new WeakMap<HTMLCanvasElement, (pen: Pen) => void>();

const variable = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

export function pagePalette(): Palette {
  return Object.fromEntries(COLOUR_NAMES.map((name) => [name, variable(name)])) as Palette;
}

export { pageZoom };

export class CanvasPen extends Pen {
  readonly context: CanvasRenderingContext2D;
  private readonly colours = pagePalette();
  private readonly families = { sans: variable('sans'), mono: variable('mono') };
  private readonly widths = new Map<string, number>();
  private readonly density = devicePixelRatio;
  private font = '';
  private last: { inputs: unknown[]; copy?: OffscreenCanvas } | undefined;

  constructor(canvas: HTMLCanvasElement, size: Size) {
    super(size, pageZoom());
    canvas.width = Math.round(size.width * this.density);
    canvas.height = Math.round(size.height * this.density);
    this.context = canvas.getContext('2d', { alpha: false })!;
    this.context.scale(this.density, this.density);
    this.context.textBaseline = 'middle';
    this.context.lineJoin = 'round';
  }

  fill(colour: Colour, x: number, y: number, width: number, height: number, alpha = 1): void {
    this.paint(colour, alpha).fillRect(x, y, width, height);
  }

  outline(colour: Colour, ...[x, y, width, height, weight]: [...Rectangle, number]): void {
    const context = this.ink({ colour, weight });
    context.beginPath();
    context.roundRect(x, y, width, height, CORNER_RADIUS);
    context.stroke();
  }

  line(path: string, style: LineStyle): void {
    this.ink(style).stroke(new Path2D(path));
  }

  shape(colour: Colour, path: string, alpha = 1): void {
    this.paint(colour, alpha).fill(new Path2D(path));
  }

  /** Rectangles on whole device pixels have no seams, and paint far faster than a jagged outline. */
  override columns(
    colour: Colour,
    x: number,
    base: number,
    width: number,
    heights: number[],
  ): void {
    const context = this.paint(colour, 1);
    const edge = (i: number): number => Math.round((x + i * width) * this.density) / this.density;
    let first = 0;
    heights.forEach((height, i) => {
      if (heights[i + 1] === height) return;
      if (height) context.fillRect(edge(first), base, edge(i + 1) - edge(first), -height);
      first = i + 1;
    });
  }

  text(text: string, x: number, y: number, style: TextStyle): void {
    this.setFont(style);
    this.context.textAlign = style.align ?? 'left';
    this.paint(style.colour, 1).fillText(text, x, y + 0.5);
  }

  measure(text: string, style: TextStyle): number {
    this.setFont(style);
    // The fonts' digits are all about as wide, so numbers share their measurements.
    const shape = style.mono ? '0'.repeat(text.length) : text.replace(/\d/g, '0');
    const key = this.font + shape;
    if (!this.widths.has(key)) this.widths.set(key, this.context.measureText(shape).width);
    return this.widths.get(key)!;
  }

  protected clip(x: number, width: number, draw: () => void): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(x, 0, width, this.size.height);
    context.clip();
    draw();
    context.restore();
    this.font = '';
  }

  /** A copy is made only once the inputs repeat, so a view that scrolls pays nothing for it. */
  override backdrop(inputs: unknown[], draw: () => void): void {
    const { context, last } = this;
    const { width, height } = context.canvas;
    if (!last?.inputs.every((input, i) => input === inputs[i])) {
      this.last = { inputs };
      draw();
    } else if (last.copy) {
      context.save();
      context.resetTransform();
      context.globalAlpha = 1;
      context.drawImage(last.copy, 0, 0);
      context.restore();
    } else {
      draw();
      last.copy = new OffscreenCanvas(width, height);
      last.copy.getContext('2d', { alpha: false })!.drawImage(context.canvas, 0, 0);
    }
  }

  protected rounded(colour: Colour, ...[x, y, width, height, alpha]: [...Rectangle, number]): void {
    const context = this.paint(colour, alpha);
    context.beginPath();
    context.roundRect(x, y, width, height, CORNER_RADIUS);
    context.fill();
  }

  private paint(colour: Colour, alpha: number): CanvasRenderingContext2D {
    this.context.globalAlpha = alpha;
    this.context.fillStyle = this.colours[colour];
    return this.context;
  }

  private ink({ colour, weight, dash = [], alpha = 1 }: LineStyle): CanvasRenderingContext2D {
    const { context } = this;
    context.globalAlpha = alpha;
    context.strokeStyle = this.colours[colour];
    context.lineWidth = weight;
    context.setLineDash(dash);
    return context;
  }

  private setFont({ mono, bold }: TextStyle): void {
    const font = `${bold ? 600 : 500} ${FONT_SIZE * this.zoom}px ${this.families[mono ? 'mono' : 'sans']}`;
    if (font !== this.font) this.context.font = this.font = font;
  }
}
