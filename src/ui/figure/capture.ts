// Part of the page as an SVG file that stands alone.
import { max, min } from 'd3-array';
import { PALETTES, rounded, svgDocument, SvgPen, tag } from '../../../sim-engine/drawing';
import { pagePalette, pageZoom } from '../pen';
import styles from './capture.module.css';
import { Copier } from './from-html';

export type Colours = keyof typeof PALETTES | 'screen';

const [MARGIN, CAPTION_HEIGHT] = [8, 18];
const CAPTION_TEXT = { colour: 'muted', align: 'right' } as const;

/** The page takes other colours and gives them back before the browser can paint it. */
function inColours<T>(colours: Colours, read: () => T): T {
  const { classList, dataset, style } = document.documentElement;
  const [{ theme }, { cssText }] = [dataset, style];
  classList.add(styles.capturing);
  dataset.capturing = '';
  if (colours !== 'screen') {
    dataset.theme = 'light';
    for (const [name, value] of Object.entries(PALETTES[colours]))
      style.setProperty(`--${name}`, value);
  }
  try {
    return read();
  } finally {
    dataset.theme = theme;
    style.cssText = cssText;
    classList.remove(styles.capturing);
    delete dataset.capturing;
  }
}

/** A chart may have colours of its own besides the palette's. */
function withoutHue(svg: string): string {
  return svg.replace(/(?<=(?:fill|stroke|color)="#)[\da-f]{6}/g, (hex) => {
    const [red, green, blue] = hex.match(/../g)!.map((pair) => parseInt(pair, 16));
    const grey = Math.round(0.2126 * red + 0.7152 * green + 0.0722 * blue);
    return grey.toString(16).padStart(2, '0').repeat(3);
  });
}

/** Whatever scrolls is copied from its top. */
function unscrolled<T>(element: Element, read: () => T): T {
  const scrolled = [element, ...element.querySelectorAll('*')]
    .map((each) => ({ each, top: each.scrollTop }))
    .filter(({ top }) => top > 0);
  for (const { each } of scrolled) each.scrollTop = 0;
  try {
    return read();
  } finally {
    for (const { each, top } of scrolled) each.scrollTop = top;
  }
}

export function capture(element: Element, title: string, colours: Colours, caption = ''): string {
  const svg = inColours(colours, () => {
    const copier = new Copier(element);
    const content = unscrolled(element, () => copier.copy());
    const edge = (side: 'left' | 'top' | 'right' | 'bottom', pick: typeof min): number =>
      pick(copier.boxes, (box) => box[side]) ?? 0;
    const [left, top] = [edge('left', min) - MARGIN, edge('top', min) - MARGIN];
    const [palette, zoom] = [pagePalette(), pageZoom()];
    const foot = caption ? CAPTION_HEIGHT * zoom : 0;
    const size = {
      width: edge('right', max) + MARGIN - left,
      height: edge('bottom', max) + MARGIN - top + foot,
    };
    const pen = new SvgPen(size, zoom, palette);
    size.width = Math.max(size.width, pen.measure(caption, CAPTION_TEXT) + 2 * MARGIN);
    pen.text(caption, size.width - MARGIN, size.height - (MARGIN + foot) / 2, CAPTION_TEXT);
    const transform = `translate(${rounded(-left)} ${rounded(-top)})`;
    const body = tag('g', { transform }, content) + (caption && pen.markup());
    return svgDocument(size, title, palette.panel, body);
  });
  return colours === 'grey' ? withoutHue(svg) : svg;
}
