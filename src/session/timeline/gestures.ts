// A timeline under a mouse or a finger: the wheel zooms, a drag pans, a drag on the axis scrubs,
// a drag with Shift measures, and a click selects.
import { pointer, select } from 'd3-selection';
import { zoom as d3Zoom, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import {
  AXIS_HEIGHT,
  timelineViewport,
  type Hit,
  type Lane,
  type Viewport,
} from '../../../sim-engine/drawing';
import { pageZoom } from '../../ui/pen';
import { seek, view } from '../view';
import type { Playhead } from './playhead';
import { clamp } from './window';

const SNAP_PIXELS = 6;
const HIT_PIXELS = 2;

export interface Hover extends Hit {
  x: number;
  y: number;
}

/** A place on the chart. */
export interface Spot<L extends Lane> {
  /** Along the axis. */
  at: number;
  /** How far from `at` a bar may be, and still be meant. */
  slack: number;
  lane?: L;
}

/** A timeline's lanes, and what pointing at them does. */
interface Chart<L extends Lane> {
  playhead: Playhead;
  lanes: L[];
  hit(spot: Spot<L>): Hit | undefined;
  click(spot: Spot<L>): void;
  doubleClick?(spot: Spot<L>): void;
  onHover(hover?: Hover): void;
}

/** The nearest edge that is within reach, or else the nearest place to rest. */
function snap(playhead: Playhead, viewport: Viewport, x: number): number {
  const { extent, whole } = playhead.axis.scale();
  const at = clamp(viewport.cycle(x), extent.from, extent.to);
  const reach = SNAP_PIXELS / viewport.pixelsPerCycle;
  for (const edges of playhead.axis.edgesIn({ from: at - reach, to: at + reach })) {
    const [nearest] = edges.toSorted((a, b) => Math.abs(a - at) - Math.abs(b - at));
    if (Math.abs(nearest - at) <= reach) return nearest;
  }
  return whole ? Math.round(at) : at;
}

export function attachChart<L extends Lane>(
  canvas: HTMLCanvasElement,
  chart: Chart<L>,
): () => void {
  const { playhead, lanes, onHover } = chart;
  const viewport = (): Viewport => timelineViewport(playhead.get(), canvas.clientWidth, pageZoom());
  const place = (event: Event): [number, number] =>
    pointer((event as TouchEvent).touches?.[0] ?? event, canvas);
  const inChart = (event: Event): boolean => place(event)[0] >= viewport().left;
  const gestureOf = (event: MouseEvent): 'scrub' | 'measure' | undefined => {
    if (event.shiftKey || playhead.get().measuring) return 'measure';
    return place(event)[1] < AXIS_HEIGHT * pageZoom() ? 'scrub' : undefined;
  };
  const spotOf = (event: Event): Spot<L> => {
    const [[x, y], port] = [place(event), viewport()];
    const lane = lanes.find(({ top, height }) => y >= top && y < top + height);
    return {
      at: port.cycle(x),
      slack: HIT_PIXELS / port.pixelsPerCycle,
      lane: x >= port.left && x < port.right ? lane : undefined,
    };
  };

  // D3 reports a growing transform; only each change in it is applied, since the window also moves
  // by keyboard and playback.
  let last = zoomTransform(canvas);
  const behaviour = d3Zoom<HTMLCanvasElement, unknown>()
    .clickDistance(3)
    .filter((event: WheelEvent) => {
      if (!inChart(event)) return false;
      return event.type === 'wheel'
        ? Math.abs(event.deltaY) >= Math.abs(event.deltaX)
        : !event.button && !gestureOf(event);
    })
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      if (sourceEvent) {
        const [x] = place(sourceEvent);
        const { left, right } = viewport();
        playhead.pan((x - transform.applyX(last.invertX(x))) / (right - left));
        playhead.zoom(transform.k / last.k, viewport().cycle(x));
        onHover(undefined);
      }
      last = transform;
    });
  const selection = select(canvas).call(behaviour).on('dblclick.zoom', null);

  let drag: ((x: number) => void) | undefined;
  let dragged = false;
  selection
    .on('wheel.chart', (event: WheelEvent) => {
      if (!inChart(event)) return;
      event.preventDefault();
      playhead.pan(event.deltaX / canvas.clientWidth);
    })
    .on('pointerdown.chart', (event: PointerEvent) => {
      const [start] = place(event);
      const gesture = gestureOf(event);
      dragged = gesture !== undefined;
      if (!gesture || event.button || !inChart(event)) return;
      const anchor = snap(playhead, viewport(), start);
      drag = (x) => {
        const port = viewport();
        if (gesture === 'scrub') playhead.jump(port.cycle(clamp(x, port.left, port.right - 1)));
        else playhead.measure(anchor, snap(playhead, port, x));
      };
      canvas.setPointerCapture(event.pointerId);
      drag(start);
    })
    .on('pointermove.chart', (event: PointerEvent) => {
      const hit = drag || event.buttons ? undefined : chart.hit(spotOf(event));
      const selectable = (hit?.row ?? hit?.job) !== undefined;
      drag?.(place(event)[0]);
      canvas.style.cursor = gestureOf(event) ? 'col-resize' : selectable ? 'pointer' : '';
      onHover(hit && { ...hit, x: event.clientX, y: event.clientY });
    })
    .on('pointerup.chart pointercancel.chart', () => {
      if (drag) playhead.set({ measuring: false });
      drag = undefined;
    })
    .on('pointerleave.chart', () => onHover(undefined))
    .on('click.chart', (event: MouseEvent) => {
      if (!dragged && inChart(event)) chart.click(spotOf(event));
    })
    .on('dblclick.chart', (event: MouseEvent) => chart.doubleClick?.(spotOf(event)));
  return () => void selection.on('.zoom .chart', null);
}

/** For lanes of the run in Explore, where a click selects an operation or a job. */
export function attachGestures(
  canvas: HTMLCanvasElement,
  lanes: Lane[],
  onHover: (hover?: Hover) => void,
): () => void {
  const hit = ({ lane, at, slack }: Spot<Lane>): Hit | undefined => lane?.track.hit(at, slack);
  const click = (spot: Spot<Lane>): void => {
    const { row, job } = hit(spot) ?? {};
    const { start, end } =
      row === undefined ? { start: 0, end: Infinity } : view.get().recording!.run.executed(row);
    seek(clamp(spot.at, start, end - 1), { selected: row, job, playing: false });
  };
  return attachChart(canvas, { playhead: view, lanes, hit, click, onHover });
}
