// The whole run in one strip: its phases, the scalar's digits, the window and the cursor.
import { useCallback, type PointerEvent, type ReactElement } from 'react';
import type { SystemRun } from '../../../sim-engine/model';
import { timelineViewport, type Pen, type Viewport } from '../../../sim-engine/drawing';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { seek, totalCycles, useCycle, view, type ViewState } from '../../session/view';
import { useSize } from '../../ui/use-size';
import { CanvasPen, pageZoom } from '../../ui/pen';
import { useCanvas } from '../../session/timeline/use-canvas';

function wholeRun(width: number, zoom: number): Viewport {
  return timelineViewport({ window: { from: 0, to: totalCycles() } }, width, zoom);
}

/** A tick for each job as it begins, and one as its result comes. */
function drawStream(pen: Pen, viewport: Viewport, { jobs }: SystemRun): void {
  const { width, height } = pen.size;
  pen.fill('panel', 0, 0, width, height);
  pen.bar('raised', viewport.left, 2, viewport.right - viewport.left, height - 4);
  (['from', 'to'] as const).forEach((end, i) => {
    const y = (height * (1 + 2 * i)) / 4;
    pen.text(['Jobs begin', 'Results'][i], 12 * pen.zoom, y, { colour: 'muted' });
    for (const job of jobs)
      pen.fill('muted', Math.min(viewport.right - 2, viewport.x(job[end])), y - 4, 1.5, 9);
  });
}

function drawBackdrop(pen: Pen, viewport: Viewport, { outline, machine }: Recording): void {
  const { width, height } = pen.size;
  const band = Math.round(height * 0.48);
  pen.fill('panel', 0, 0, width, height);
  pen.text('Whole run', 12 * pen.zoom, band / 2 + 1, { colour: 'ink', bold: true });
  const passes = outline.iterations.filter(({ of }) => of === 'scalar');
  const kind = passes[0]?.digit!.kind ?? 'bit';
  const name = kind === 'pair' ? 'Pairs of bits' : `Scalar ${kind}s`;
  pen.text(name, 12 * pen.zoom, (band + height) / 2, { colour: 'muted' });
  for (const { from, to, phaseTitle } of outline.phases) {
    const [x, wide] = viewport.clip(from, to);
    pen.bar('raised', x, 2, Math.max(0.5, wide - 1), height - 4);
    pen.label([phaseTitle], x, wide, band / 2 + 2, { colour: 'ink' });
  }
  for (const { from, to, digit } of passes) {
    const [x, wide] = viewport.clip(from, to);
    const { kind, value } = digit!;
    const room = height - band - 7;
    const entries = 2 ** machine.shifter.teeth;
    // A window's digits are odd, and stand on or hang from a middle line.
    const [foot, tall] =
      kind === 'window'
        ? [height - 5 - room / 2, Math.sign(value) + ((room / 2) * value) / (2 * entries - 1)]
        : [height - 4, 2 + (room * value) / (kind === 'bit' ? 1 : entries - 1)];
    pen.fill('muted', x, foot, Math.max(1, wide - (wide > 2.5 ? 1 : 0)), -tall);
  }
}

export function Overview({
  recording,
  className,
}: {
  recording: Recording;
  className: string;
}): ReactElement {
  const [box, size] = useSize<HTMLDivElement>();
  const cycle = useCycle();
  const level = useStore(view, (state) => state.level);
  const prepare = useCallback(
    (pen: Pen) => {
      const { width, height } = pen.size;
      const viewport = wholeRun(width, pen.zoom);
      if (level === 'system') drawStream(pen, viewport, recording.system!);
      else drawBackdrop(pen, viewport, recording);
      // A canvas gets many frames, and keeps the backdrop for them. A saved figure gets one.
      const context = pen instanceof CanvasPen ? pen.context : undefined;
      const backdrop = context?.getImageData(0, 0, context.canvas.width, context.canvas.height);
      let shown = '';
      return ({ window, cursor }: ViewState) => {
        const [left, wide] = viewport.clip(window.from, window.to);
        const x = viewport.x(cursor);
        const marks = [left, wide, x].map((each) => Math.round(2 * each)).join();
        if (marks === shown) return;
        shown = marks;
        context?.putImageData(backdrop!, 0, 0);
        pen.fill('accent', left, 1, wide, height - 2, 0.16);
        pen.outline('accent', left - 1, 1, wide + 2, height - 2, 1.5);
        pen.fill('cursor', x - 1, 0, 2, height);
      };
    },
    [recording, level],
  );
  const canvas = useCanvas(size, prepare);
  const scrub = (event: PointerEvent<HTMLDivElement>): void => {
    const viewport = wholeRun(size.width, pageZoom());
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    if (event.type === 'pointerdown' && x >= viewport.left)
      event.currentTarget.setPointerCapture(event.pointerId);
    if (event.currentTarget.hasPointerCapture(event.pointerId))
      seek(viewport.cycle(x), { playing: false });
  };
  return (
    <div
      className={className}
      data-testid="overview"
      data-part="overview"
      ref={box}
      role="slider"
      tabIndex={0}
      aria-label="Position in the whole run"
      aria-valuemin={0}
      aria-valuemax={totalCycles()}
      aria-valuenow={cycle}
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      <canvas ref={canvas} style={size} />
    </div>
  );
}
