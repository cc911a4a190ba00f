// The shared timeline under a mouse or a finger: the wheel zooms, a drag pans, a drag on the axis
// scrubs, a click moves the cursor, and a double click aligns.
import { pointer, select } from 'd3-selection';
import { zoom as d3Zoom, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { spanAt } from '../../../sim-engine/simulate';
import {
  AXIS_HEIGHT,
  timelineViewport,
  type Hit,
  type Viewport,
} from '../../../sim-engine/drawing';
import { cycleAt, LETTERS, operationsOf } from '../../../sim-engine/studies';
import { compared, type Compared } from './comparison';
import { change } from './comparison-address';
import { pan, seek, zoom } from './comparison-cursor';
import type { Hover } from '../../session/timeline/gestures';
import { pageZoom } from '../../ui/pen';
import type { OwnedLane } from './lanes';

const HIT_PIXELS = 2;

/** Only the main loop has moments that designs share. */
function alignOn({ outline }: Compared, cycle: number, row?: number): void {
  const pass = spanAt(outline.iterations, cycle);
  if (pass.of !== 'scalar' || !pass.digit) return;
  const digit = pass.digit.position;
  const found = operationsOf(outline, pass).find((each) => each.row === row);
  change({
    alignment: found
      ? { on: 'operation', digit, operation: { block: found.block, name: found.name } }
      : { on: 'iteration', digit },
  });
}

export function attachGestures(
  canvas: HTMLCanvasElement,
  runs: Compared[],
  lanes: OwnedLane[],
  onHover: (hover?: Hover) => void,
): () => void {
  const viewport = (): Viewport => timelineViewport(compared.get(), canvas.clientWidth, pageZoom());
  const place = (event: Event): [number, number] =>
    pointer((event as TouchEvent).touches?.[0] ?? event, canvas);
  const inChart = (event: Event): boolean => place(event)[0] >= viewport().left;
  const onAxis = (event: Event): boolean => place(event)[1] < AXIS_HEIGHT * pageZoom();
  const scrub = (event: Event): void => {
    const port = viewport();
    seek(port.cycle(Math.max(port.left, Math.min(port.right, place(event)[0]))));
  };
  const under = (event: Event): { owner: number; cycle: number; hit?: Hit } | undefined => {
    const [x, y] = place(event);
    const { track } = lanes.find(({ top, height }) => y >= top && y < top + height) ?? {};
    if (!track || !inChart(event)) return undefined;
    const [each, port] = [runs[track.owner], viewport()];
    const cycle = cycleAt(each, port.cycle(x));
    if (cycle < 0 || cycle >= each.run.cycles) return undefined;
    const slack = (HIT_PIXELS * each.rate) / port.pixelsPerCycle;
    return { owner: track.owner, cycle, hit: track.hit(cycle, slack) };
  };

  // Only each change in D3's transform is applied, since keys and playback move the window too.
  let last = zoomTransform(canvas);
  const behaviour = d3Zoom<HTMLCanvasElement, unknown>()
    .clickDistance(3)
    .filter((event: WheelEvent) => {
      if (!inChart(event)) return false;
      return event.type === 'wheel'
        ? Math.abs(event.deltaY) >= Math.abs(event.deltaX)
        : !event.button && !onAxis(event);
    })
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      if (sourceEvent) {
        const [x] = place(sourceEvent);
        const { left, right } = viewport();
        pan((x - transform.applyX(last.invertX(x))) / (right - left));
        zoom(transform.k / last.k, viewport().cycle(x));
        onHover(undefined);
      }
      last = transform;
    });
  const selection = select(canvas)
    .call(behaviour)
    .on('dblclick.zoom', null)
    .on('wheel.own', (event: WheelEvent) => {
      if (!inChart(event)) return;
      event.preventDefault();
      pan(event.deltaX / canvas.clientWidth);
    })
    .on('pointerdown.own', (event: PointerEvent) => {
      if (inChart(event) && onAxis(event)) canvas.setPointerCapture(event.pointerId);
    })
    .on('pointermove.own', (event: PointerEvent) => {
      if (canvas.hasPointerCapture(event.pointerId)) scrub(event);
      const { owner = 0, hit } = (!event.buttons && under(event)) || {};
      const at = { x: event.clientX, y: event.clientY };
      canvas.style.cursor = onAxis(event) ? 'col-resize' : '';
      onHover(hit && { ...hit, ...at, title: `${LETTERS[owner]}: ${hit.title}` });
    })
    .on('pointerleave.own', () => onHover(undefined))
    .on('click.own', (event: MouseEvent) => inChart(event) && scrub(event))
    .on('dblclick.own', (event: MouseEvent) => {
      const found = under(event);
      onHover(undefined);
      if (found) alignOn(runs[found.owner], found.cycle, found.hit?.row);
    });
  return () => void selection.on('.zoom .own', null);
}
