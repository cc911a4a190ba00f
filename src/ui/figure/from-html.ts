// HTML as the browser has laid it out, in SVG: boxes, borders, hatching, text, and charts within.
import {
  BASELINE_DROP,
  clip,
  escapeXml,
  SvgPen,
  tag,
  type Attributes,
} from '../../../sim-engine/drawing';
import { drawings, pagePalette, pageZoom } from '../pen';
import { fromSvg } from './from-svg';
import { font, opacityOf, paint, plainColour } from './paint';

const LEFT_OUT =
  'input, select, textarea, progress, dialog, button:not([class]), .icon-button, [role=radiogroup], [role=tablist], .unseen, .not-in-figure';
const SIDES = ['top', 'right', 'bottom', 'left'] as const;
/** The one kind of gradient that the page's charts use: stripes of one colour on another. */
const STRIPES =
  /^repeating-linear-gradient\((-?[\d.]+)deg, (.+?\)) 0px, .+?\) ([\d.]+)px, (.+?\)) 0px, .+?\) ([\d.]+)px\)$/;
/** A key's swatch, made of plain blocks of colour. */
const BLOCK = /(?<!-)linear-gradient\((\w+\(.+?\))/g;

const boxOf = ({ x, y, width, height }: DOMRect): Attributes => ({ x, y, width, height });

function textOf(node: Text, style: CSSStyleDeclaration): string {
  const range = new Range();
  const lines: { from: number; to: number; box: DOMRect }[] = [];
  for (const { 0: word, index } of node.data.matchAll(/[^\s-]+-?|-/g)) {
    const last = lines.at(-1);
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const box = range.getBoundingClientRect();
    if (!last || Math.abs(last.box.y - box.y) > 1) {
      lines.push({ from: index, to: index + word.length, box });
    } else {
      last.to = index + word.length;
      last.box.width = box.right - last.box.x;
    }
  }
  const drop = BASELINE_DROP * parseFloat(style.fontSize);
  return lines
    .map(({ from, to, box }) => {
      const text = node.data.slice(from, to).replace(/[ \n]+/g, ' ');
      // Its length keeps it clear of its neighbours, whatever font the reader has.
      const length = text.length > 3 && { textLength: box.width, lengthAdjust: 'spacingAndGlyphs' };
      const place = { x: box.x, y: box.y + box.height / 2 + drop, ...length };
      const shown = style.textTransform === 'uppercase' ? text.toUpperCase() : text;
      return tag(
        'text',
        { ...place, ...font(style), ...paint('fill', style.color) },
        escapeXml(shown),
      );
    })
    .join('\n');
}

function blocksOf(box: DOMRect, style: CSSStyleDeclaration): string[] {
  const [sizes, positions] = [style.backgroundSize, style.backgroundPosition].map((list) =>
    list.split(', ').map((pair) => pair.split(' ')),
  );
  const length = (value: string | undefined, whole: number): number =>
    value?.endsWith('px') ? parseFloat(value) : (whole * parseFloat(value ?? '')) / 100;
  return [...style.backgroundImage.matchAll(BLOCK)].map(([, colour], i) => {
    const [width, height] = [box.width, box.height].map(
      (whole, axis) => length(sizes[i]?.[axis], whole) || whole,
    );
    const x = box.x + (length(positions[i]?.[0], box.width - width) || 0);
    const y = box.y + (length(positions[i]?.[1], box.height - height) || 0);
    return tag('rect', { x, y, width, height, ...paint('fill', colour) });
  });
}

function bordersOf(box: DOMRect, style: CSSStyleDeclaration, rx?: number): string[] {
  const borders = SIDES.map((side): Attributes | undefined => {
    const read = (what: string): string => style.getPropertyValue(`border-${side}-${what}`);
    const width = parseFloat(read('width'));
    if (!width) return undefined;
    const dash = read('style') === 'solid' ? undefined : `${3 * width} ${2 * width}`;
    return { ...paint('stroke', read('color')), 'stroke-width': width, 'stroke-dasharray': dash };
  });
  const { left, top, right, bottom } = box;
  if (borders.every((each) => each && JSON.stringify(each) === JSON.stringify(borders[0]))) {
    const inset = Number(borders[0]!['stroke-width']);
    const inner = new DOMRect(
      left + inset / 2,
      top + inset / 2,
      box.width - inset,
      box.height - inset,
    );
    return [tag('rect', { ...boxOf(inner), rx, fill: 'none', ...borders[0] })];
  }
  const corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return borders.flatMap((border, i) => {
    const [[x1, y1], [x2, y2]] = [corners[i], corners[(i + 1) % 4]];
    return border ? tag('line', { x1, y1, x2, y2, ...border }) : [];
  });
}

/** Gives an element's `::before` and `::after` a box that can be measured, for as long as `read` runs. */
function withPseudoElements<T>(element: HTMLElement, read: () => T): T {
  const copies = (['before', 'after'] as const).flatMap((where) => {
    const style = getComputedStyle(element, `::${where}`);
    if (!style.content.startsWith('"') || element.matches('[data-stand-in]')) return [];
    const copy = document.createElement('span');
    for (const name of style) copy.style.setProperty(name, style.getPropertyValue(name));
    copy.textContent = style.content.slice(1, -1);
    copy.dataset.standIn = where;
    return copy;
  });
  if (copies.length === 0) return read();
  element.toggleAttribute('data-stood-in', true);
  for (const copy of copies)
    element[copy.dataset.standIn === 'before' ? 'prepend' : 'append'](copy);
  try {
    return read();
  } finally {
    for (const copy of copies) copy.remove();
    element.toggleAttribute('data-stood-in', false);
  }
}

/** Copies elements in the coordinates of the browser's window, and keeps the box around what it copied. */
export class Copier {
  readonly boxes: DOMRect[] = [];
  private ids = 0;

  constructor(private readonly root: Element) {}

  copy(element = this.root): string {
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    const isRoot = element === this.root;
    if (element.matches(LEFT_OUT) || style.display === 'none' || style.visibility === 'hidden')
      return '';
    if (element instanceof SVGSVGElement || element instanceof HTMLCanvasElement) {
      this.boxes.push(box);
      return element instanceof SVGSVGElement ? fromSvg(element) : this.canvas(element, box);
    }
    const before = this.boxes.length;
    let content = withPseudoElements(element as HTMLElement, () => this.children(element, style));
    // What scrolls is shown whole; what is merely cut off stays cut off.
    const cut = style.overflowX === 'hidden' && style.overflowY === 'hidden';
    if (cut && !isRoot && content) {
      content = clip(this.id(), { ...boxOf(box), rx: this.radius(box, style) }, content);
      this.boxes.splice(before, Infinity, box);
    }
    const all = (isRoot ? '' : this.box(box, style)) + content;
    return all && style.opacity !== '1' && !isRoot ? tag('g', opacityOf(style), all) : all;
  }

  /** What follows an element that scrolls moves down, to make room for all of that. */
  private children(element: Element, style: CSSStyleDeclaration): string {
    let [markup, drop] = ['', 0];
    for (const node of element.childNodes) {
      const first = this.boxes.length;
      const copy = this.child(node, style);
      markup += drop && copy ? tag('g', { transform: `translate(0 ${drop})` }, copy) : copy;
      for (const box of this.boxes.slice(first)) box.y += drop;
      if (node instanceof HTMLElement && getComputedStyle(node).overflowY === 'auto')
        drop += node.scrollHeight - node.clientHeight;
    }
    return markup;
  }

  private child(node: Node, style: CSSStyleDeclaration): string {
    if (node instanceof Element) return this.copy(node);
    if (!(node instanceof Text) || !node.data.trim()) return '';
    const range = new Range();
    range.selectNode(node);
    this.boxes.push(range.getBoundingClientRect());
    return `${textOf(node, style)}\n`;
  }

  private canvas(canvas: HTMLCanvasElement, box: DOMRect): string {
    const pen = new SvgPen(box, pageZoom(), pagePalette(), this.id());
    drawings.get(canvas)?.(pen);
    const inside = clip(this.id(), { width: box.width, height: box.height }, pen.markup());
    return tag('g', { transform: `translate(${box.x} ${box.y})` }, inside);
  }

  private box(box: DOMRect, style: CSSStyleDeclaration): string {
    if (box.width === 0 || box.height === 0) return '';
    const rx = this.radius(box, style);
    const filled = (fill: Attributes): string => tag('rect', { ...boxOf(box), rx, ...fill });
    const parts = blocksOf(box, style);
    if (plainColour(style.backgroundColor).alpha > 0)
      parts.unshift(filled(paint('fill', style.backgroundColor)));
    const stripes = STRIPES.exec(style.backgroundImage);
    if (stripes) {
      const [, angle, ink, thick, ground, pitch] = stripes;
      const id = this.id();
      const tile = { width: pitch, height: pitch };
      const turned = { patternUnits: 'userSpaceOnUse', patternTransform: `rotate(${angle})` };
      const stripe = tag('rect', { ...tile, height: thick, ...paint('fill', ink) });
      parts.push(
        filled(paint('fill', ground)),
        tag('pattern', { id, ...tile, ...turned }, stripe),
        filled({ fill: `url(#${id})` }),
      );
    }
    const [, colour, ring] = /^(.+\)) 0px 0px 0px ([\d.]+)px/.exec(style.boxShadow) ?? [];
    if (ring)
      parts.push(filled({ fill: 'none', ...paint('stroke', colour), 'stroke-width': ring }));
    parts.push(...bordersOf(box, style, rx));
    if (parts.length > 0) this.boxes.push(box);
    return parts.map((part) => `${part}\n`).join('');
  }

  private radius(box: DOMRect, { borderTopLeftRadius }: CSSStyleDeclaration): number | undefined {
    return Math.min(parseFloat(borderTopLeftRadius), box.width / 2, box.height / 2) || undefined;
  }

  private id(): string {
    return `part-${this.ids++}`;
  }
}
