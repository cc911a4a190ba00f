// Every run from end to end on one scale, with the window and the cursor.
import { useCallback, type PointerEvent, type ReactElement } from 'react';
import { timelineViewport, type Pen } from '../../../sim-engine/drawing';
import { axisExtent, LETTERS } from '../../../sim-engine/studies';
import { compared, type ComparisonState } from './comparison';
import type { Shown } from './shared-axis';
import { useStore } from '../../ui/store';
import { pageZoom } from '../../ui/pen';
import { useSize } from '../../ui/use-size';
import { viewportOf } from './draw-comparison';
import styles from './SharedTimeline.module.css';
import { useComparisonCanvas } from './use-comparison-canvas';

const ROW_REM = 0.9;

function drawRuns(pen: Pen, { runs }: Shown, { window, cursor }: ComparisonState): void {
  const { width, height } = pen.size;
  const axis = timelineViewport({ window: axisExtent(runs) }, width, pen.zoom);
  const tall = height / runs.length;
  pen.fill('panel', 0, 0, width, height);
  pen.text('Whole runs', 12 * pen.zoom, tall / 2, { colour: 'muted' });
  runs.forEach((each, i) => {
    const y = (i + 0.5) * tall;
    pen.text(LETTERS[i], axis.left - 8, y, { colour: 'ink', bold: true, align: 'right' });
    for (const { from, to, phase, phaseTitle } of each.outline.phases) {
      const [x, wide] = viewportOf(each, axis)!.clip(from, to);
      const colour = phase === 'loop' ? 'strong-line' : 'raised';
      pen.bar(colour, x, i * tall + 1, Math.max(1, wide - 1), tall - 2);
      pen.label([phaseTitle], x, wide, y, { colour: 'ink' });
    }
  });
  const [left, wide] = axis.clip(window.from, window.to);
  pen.fill('accent', left, 1, wide, height - 2, 0.12);
  pen.outline('accent', left - 1, 1, wide + 2, height - 2, 1.5);
  pen.fill('cursor', axis.x(cursor) - 1, 0, 2, height);
}

export function WholeRuns({ shown }: { shown: Shown }): ReactElement {
  const [box, size] = useSize<HTMLDivElement>();
  const at = useStore(compared, ({ cursor }) => Math.floor(cursor));
  const whole = axisExtent(shown.runs);
  const draw = useCallback(
    (pen: Pen, state: ComparisonState) => drawRuns(pen, shown, state),
    [shown],
  );
  const canvas = useComparisonCanvas(size, draw);
  const scrub = (event: PointerEvent<HTMLDivElement>): void => {
    const viewport = timelineViewport({ window: whole }, size.width, pageZoom());
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    if (event.type === 'pointerdown' && x >= viewport.left)
      event.currentTarget.setPointerCapture(event.pointerId);
    if (event.currentTarget.hasPointerCapture(event.pointerId)) compared.jump(viewport.cycle(x));
  };
  return (
    <div
      className={styles.overview}
      style={{ height: `${ROW_REM * shown.runs.length}rem` }}
      ref={box}
      role="slider"
      tabIndex={0}
      aria-label={`Position on the shared axis, in ${shown.axis === 'time' ? 'nanoseconds' : 'cycles'}`}
      aria-valuemin={Math.floor(whole.from)}
      aria-valuemax={Math.ceil(whole.to)}
      aria-valuenow={at}
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      <canvas ref={canvas} style={size} />
    </div>
  );
}
