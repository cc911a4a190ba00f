// SVG as text. It keeps to what every renderer knows: no style sheet, plain colours, and real text
// placed by its baseline.
import type { Size } from './pen';

export type Attributes = Record<string, string | number | undefined>;

/** After the page's own fonts come common ones that are no wider. Some renderers misread quotes in a list. */
export const FONT_FAMILIES = {
  sans: 'Inter, Helvetica, Arial, Liberation Sans, sans-serif',
  mono: 'JetBrains Mono, Menlo, Consolas, DejaVu Sans Mono, Liberation Mono, monospace',
};

/** How far the baseline lies below the middle of a line of text, in ems. */
export const BASELINE_DROP = 0.36;

export const rounded = (value: number): number => Math.round(100 * value) / 100;

export function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `content` is markup already. */
export function tag(name: string, attributes: Attributes, content?: string): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined
      ? ''
      : ` ${key}="${typeof value === 'number' ? rounded(value) : escapeXml(value)}"`,
  );
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** `id` must be unique in its document. */
export function clip(id: string, box: Attributes, content: string): string {
  return (
    tag('clipPath', { id }, tag('rect', box)) + tag('g', { 'clip-path': `url(#${id})` }, content)
  );
}

export function svgDocument(size: Size, title: string, background: string, body: string): string {
  const [width, height] = [Math.ceil(size.width), Math.ceil(size.height)];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
  };
  const parts = [
    tag('title', {}, escapeXml(title)),
    tag('rect', { width, height, fill: background }),
    body,
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag('svg', root, `\n${parts.join('\n')}\n`)}\n`;
}
