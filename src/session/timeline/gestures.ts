// The timeline under a mouse or a finger: the wheel zooms, a drag pans, a drag on the axis scrubs,
// a drag with Shift measures, and a click selects.
import { pointer, select } from 'd3-selection';
import { zoom as d3Zoom, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { eventsOf, spansBetween } from '../../../sim-engine/simulate';
import {
  AXIS_HEIGHT,
  timelineViewport,
  type Hit,
  type Lane,
  type Viewport,
} from '../../../sim-engine/drawing';
import { lengthOf, pan, seek, setWindow, totalCycles, view, zoom } from '../view';
import { pageZoom } from '../../ui/pen';

const SNAP_PIXELS = 6;
const HIT_PIXELS = 2;

export interface Hover extends Hit {
  x: number;
  y: number;
}

/** The nearest edge of an operation, if the operations are far enough apart to aim at; else of a block. */
function snap(viewport: Viewport, x: number): number {
  const { run, outline, system } = view.get().recording!;
  const cycle = Math.max(0, Math.min(totalCycles(), viewport.cycle(x)));
  const reach = SNAP_PIXELS / viewport.pixelsPerCycle;
  const blocks = spansBetween(outline.blocks, cycle - reach, cycle + reach).flatMap(
    ({ from, to }) => [from, to],
  );
  const operations = run
    .between(cycle - reach, cycle + reach)
    .flatMap(({ start, end }) => [start, end]);
  for (const edges of view.get().level === 'system' ? [eventsOf(system!)] : [blocks, operations]) {
    const [nearest] = edges.toSorted((a, b) => Math.abs(a - cycle) - Math.abs(b - cycle));
    if (Math.abs(nearest - cycle) <= reach) return nearest;
  }
  return Math.round(cycle);
}

export function attachGestures(
  canvas: HTMLCanvasElement,
  lanes: Lane[],
  onHover: (hover?: Hover) => void,
): () => void {
  const viewport = (): Viewport => timelineViewport(view.get(), canvas.clientWidth, pageZoom());
  const place = (event: Event): [number, number] =>
    pointer((event as TouchEvent).touches?.[0] ?? event, canvas);
  const gestureOf = (event: MouseEvent): 'scrub' | 'measure' | undefined => {
    if (event.shiftKey || view.get().measuring) return 'measure';
    return place(event)[1] < AXIS_HEIGHT * pageZoom() ? 'scrub' : undefined;
  };
  const hitAt = ([x, y]: [number, number]): Hit | undefined => {
    const { left, right, pixelsPerCycle } = viewport();
    const lane = lanes.find(({ top, height }) => y >= top && y < top + height);
    return x >= left && x < right
      ? lane?.track.hit(viewport().cycle(x), HIT_PIXELS / pixelsPerCycle)
      : undefined;
  };

  // D3 reports a growing transform; only each change in it is applied, since the window also moves
  // by keyboard and playback.
  let last = zoomTransform(canvas);
  const behaviour = d3Zoom<HTMLCanvasElement, unknown>()
    .clickDistance(3)
    .filter((event: WheelEvent) => {
      if (place(event)[0] < viewport().left) return false;
      return event.type === 'wheel'
        ? Math.abs(event.deltaY) >= Math.abs(event.deltaX)
        : !event.button && !gestureOf(event);
    })
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      if (sourceEvent) {
        const port = viewport();
        const [x] = place(sourceEvent);
        const drift = x - transform.applyX(last.invertX(x));
        const { window } = view.get();
        setWindow(window.from + drift / port.pixelsPerCycle, lengthOf(window));
        zoom(transform.k / last.k, viewport().cycle(x));
        onHover(undefined);
      }
      last = transform;
    });
  const selection = select(canvas).call(behaviour).on('dblclick.zoom', null);

  let drag: ((x: number) => void) | undefined;
  let dragged = false;
  selection
    .on('wheel.pan', (event: WheelEvent) => {
      if (place(event)[0] < viewport().left) return;
      event.preventDefault();
      pan(event.deltaX / canvas.clientWidth);
    })
    .on('pointerdown.drag', (event: PointerEvent) => {
      const [start] = place(event);
      const gesture = gestureOf(event);
      dragged = gesture !== undefined;
      if (!gesture || event.button || start < viewport().left) return;
      const anchor = snap(viewport(), start);
      drag = (x) => {
        if (gesture === 'scrub')
          return seek(
            viewport().cycle(Math.max(viewport().left, Math.min(viewport().right - 1, x))),
            { playing: false },
          );
        const [from, to] = [anchor, snap(viewport(), x)].sort((a, b) => a - b);
        view.set({ range: from < to ? { from, to } : undefined });
      };
      canvas.setPointerCapture(event.pointerId);
      drag(start);
    })
    .on('pointermove.drag', (event: PointerEvent) => {
      const [x, y] = place(event);
      const hit = drag || event.buttons ? undefined : hitAt([x, y]);
      drag?.(x);
      canvas.style.cursor = gestureOf(event)
        ? 'col-resize'
        : (hit?.row ?? hit?.job) === undefined
          ? ''
          : 'pointer';
      onHover(hit && { ...hit, x: event.clientX, y: event.clientY });
    })
    .on('pointerup.drag pointercancel.drag', () => {
      if (drag) view.set({ measuring: false });
      drag = undefined;
    })
    .on('pointerleave.drag', () => onHover(undefined))
    .on('click.select', (event: MouseEvent) => {
      const at = place(event);
      if (dragged || at[0] < viewport().left) return;
      const { row, job } = hitAt(at) ?? {};
      const { start, end } =
        row === undefined ? { start: 0, end: Infinity } : view.get().recording!.run.executed(row);
      seek(Math.max(start, Math.min(end - 1, viewport().cycle(at[0]))), {
        selected: row,
        job,
        playing: false,
      });
    });
  return () => void selection.on('.zoom .pan .drag .select', null);
}
