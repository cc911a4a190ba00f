// The power trace, under the timeline and on its axis.
import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { formatCount } from '../../../sim-engine/base';
import { drawCursor, timelineViewport, type Pen, type Track } from '../../../sim-engine/drawing';
import type { PowerTrace } from '../../../sim-engine/studies';
import { retryLeakage, useLeakageSettings, usePowerTrace } from '../../session/leakage';
import type { Recording } from '../../session/recording';
import type { ViewState } from '../../session/view';
import { Failure } from '../../ui/Failure';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { attachGestures, type Hover } from '../../session/timeline/gestures';
import { Tooltip } from '../../session/timeline/LaneCanvas';
import { useCanvas } from '../../session/timeline/use-canvas';
import { useSize } from '../../ui/use-size';
import { modelCaption } from './caption';
import { area, columnsOf, stairs } from './power-path';
import styles from './PowerLane.module.css';

const COLUMN_PIXELS = 2;

function drawPower(pen: Pen, state: ViewState, method: string, trace?: PowerTrace): void {
  const { width, height } = pen.size;
  const viewport = timelineViewport(state, width, pen.zoom);
  const { left, right } = viewport;
  const [margin, line] = [12 * pen.zoom, 15 * pen.zoom];
  pen.fill('panel', 0, 0, width, height);
  pen.fill('sunken', left, 1, right - left, height - 2);
  pen.text('Power (a model)', margin, line, { colour: 'ink', bold: true });
  pen.text(method, margin, 2 * line, { colour: 'muted' });
  if (!trace) return pen.text('Counting bits…', left + margin, height / 2, { colour: 'muted' });
  const to = Math.min(viewport.to, trace.cycles);
  const columns = columnsOf(
    trace.mean.bind(trace),
    viewport.from,
    to,
    COLUMN_PIXELS / viewport.pixelsPerCycle,
  );
  const levels = columns.map(({ bits }) => bits);
  const [low, high] = [Math.min(0, ...levels), Math.max(1, ...levels)];
  const y = (bits: number): number => height - 3 - ((height - 7) * (bits - low)) / (high - low);
  pen.text(`peak ${formatCount(high)} bits`, margin, 3 * line, { colour: 'muted' });
  pen.clipped(left, right - left, () => {
    pen.shape('accent', area(columns, viewport, y, y(0)), 0.22);
    pen.line(stairs(columns, viewport, y), { colour: 'accent', weight: 1 });
    drawCursor(pen, viewport, state.cursor, state.playing);
  });
}

export default function PowerLane({ recording }: { recording: Recording }): ReactElement {
  const [box, size] = useSize<HTMLDivElement>();
  const [hover, setHover] = useState<Hover>();
  const { trace, problem } = usePowerTrace(recording);
  const { measure, noise } = useLeakageSettings(recording);
  const method = `Hamming ${measure}`;
  const prepare = useCallback(
    (pen: Pen) => (state: ViewState) => drawPower(pen, state, method, trace),
    [method, trace],
  );
  const canvas = useCanvas(size, prepare);
  const lanes = useMemo(() => {
    const hit: Track['hit'] = (cycle) =>
      trace && cycle >= 0 && cycle < trace.cycles
        ? {
            title: `${trace.at(Math.floor(cycle)).toFixed(1)} bits in cycle ${formatCount(Math.floor(cycle))}`,
            detail: `A model: the ${method} of the words on the memories’ ports, and noise of deviation ${noise}.`,
          }
        : undefined;
    const track: Track = { label: 'Power', group: 'memory', draw() {}, hit };
    return [{ track, top: 0, height: size.height }];
  }, [trace, method, noise, size.height]);
  useEffect(() => attachGestures(canvas.current!, lanes, setHover), [canvas, lanes]);
  return (
    <div className={styles.lane} ref={box} aria-busy={!trace && !problem} data-testid="power-lane">
      <canvas
        ref={canvas}
        style={size}
        role="img"
        aria-label={`Power trace, modelled as ${method} with noise`}
      />
      {problem && (
        <div className={styles.failure}>
          <Failure message={problem} onRetry={retryLeakage} />
        </div>
      )}
      <div className={styles.save}>
        <SaveFigure name="power track" caption={modelCaption} of={canvas} />
      </div>
      {hover && createPortal(<Tooltip {...hover} />, document.body)}
    </div>
  );
}
