// An inline <svg>, with what its style sheets say written into its attributes.
import { BASELINE_DROP, escapeXml, tag, type Attributes } from '../../../sim-engine/drawing';
import { font, localUrl, opacityOf, paint, plainColour } from './paint';

const GEOMETRY =
  /^(id|[cr]?[xy][12]?|d[xy]?|r|width|height|points|viewBox|preserveAspectRatio|offset|orient|ref[XY]|textLength|lengthAdjust|\w+Units|\w+Transform|marker(Width|Height))$/;
const SHAPES = /^(rect|circle|ellipse|line|polyline|polygon|path|text|tspan)$/;
/** Properties that are written unless they have their initial value. */
const INITIAL = {
  'stroke-dasharray': 'none',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'fill-rule': 'nonzero',
  'paint-order': 'normal',
  'text-anchor': 'start',
  'marker-start': 'none',
  'marker-end': 'none',
};
const DROPS: Record<string, number> = { central: BASELINE_DROP, middle: 0.27, hanging: 0.75 };

export function matrixOf({ a, b, c, d, e, f }: DOMMatrix): string {
  return `matrix(${[a, b, c, d, e, f].map((value) => Number(value.toFixed(4))).join(' ')})`;
}

function paintOf(style: CSSStyleDeclaration): Attributes {
  const changed = Object.entries(INITIAL).flatMap(([name, initial]) => {
    const value = style.getPropertyValue(name);
    return value === initial ? [] : [[name, localUrl(value).replace(/(?<=\d)px/g, '')]];
  });
  return {
    ...paint('fill', style.fill, Number(style.fillOpacity)),
    ...paint('stroke', style.stroke, Number(style.strokeOpacity)),
    'stroke-width': style.stroke === 'none' ? undefined : parseFloat(style.strokeWidth),
    ...Object.fromEntries(changed),
  };
}

/** CSS can move an element as well as its attribute can, so the browser is asked where it is. */
function transformOf(element: Element, style: CSSStyleDeclaration): string | undefined {
  const moved = [style.transform, style.translate, style.rotate, style.scale].some(
    (value) => value !== 'none',
  );
  if (!moved || element.closest('defs, marker, pattern, clipPath'))
    return element.getAttribute('transform') ?? undefined;
  const [outer, own] = [element.parentElement as Element, element].map((each) =>
    (each as SVGGraphicsElement).getScreenCTM()!,
  );
  return matrixOf(outer.inverse().multiply(own));
}

function fromNode(node: Node): string {
  if (node instanceof Text) return escapeXml(node.data);
  if (!(node instanceof SVGElement) || node.matches('title, .not-in-figure')) return '';
  const { localName: name } = node;
  const style = getComputedStyle(node);
  if (style.display === 'none' || style.visibility === 'hidden' || style.opacity === '0') return '';
  const attributes: Attributes = {
    ...Object.fromEntries(
      [...node.attributes].flatMap(({ name, value }) =>
        GEOMETRY.test(name) ? [[name, value]] : [],
      ),
    ),
    transform: transformOf(node, style),
    'clip-path': style.clipPath.startsWith('url') ? localUrl(style.clipPath) : undefined,
    ...opacityOf(style),
    ...(SHAPES.test(name) && paintOf(style)),
    ...((name === 'text' || name === 'tspan') && font(style)),
  };
  if (name === 'circle') attributes.r = parseFloat(style.getPropertyValue('r'));
  if (name === 'stop') attributes['stop-color'] = plainColour(style.stopColor).hex;
  if (name === 'svg' && style.overflow === 'visible') attributes.overflow = 'visible';
  // Few renderers know `dominant-baseline`.
  const drop = name === 'text' && DROPS[style.dominantBaseline];
  if (drop) {
    const { y } = node as SVGTextElement;
    const given = y.baseVal.length > 0 ? y.baseVal[0].value : 0;
    attributes.y = given + drop * parseFloat(style.fontSize);
  }
  const inText = name === 'text' || name === 'tspan';
  return tag(name, attributes, [...node.childNodes].map(fromNode).join(inText ? '' : '\n'));
}

/** In the coordinates of the browser's window. */
export function fromSvg(svg: SVGSVGElement): string {
  const content = [...svg.childNodes].map(fromNode).join('\n');
  return tag('g', { transform: matrixOf(svg.getScreenCTM()!) }, content);
}
