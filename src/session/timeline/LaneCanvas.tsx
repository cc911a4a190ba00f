import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import {
  drawTimeline,
  layOutLanes,
  totalHeight,
  type Pen,
  type Track,
} from '../../../sim-engine/drawing';
import type { ViewState } from '../view';
import { useSize } from '../../ui/use-size';
import { attachGestures, type Hover } from './gestures';
import { pageZoom } from '../../ui/pen';
import { useCanvas } from './use-canvas';

export function Tooltip({ x, y, title, detail }: Hover): ReactElement {
  const side = x > innerWidth - 360 ? { right: innerWidth - x + 12 } : { left: x + 12 };
  return (
    <div className="tooltip" role="tooltip" style={{ ...side, bottom: innerHeight - y + 12 }}>
      <strong>{title}</strong>
      {detail}
    </div>
  );
}

export function LaneCanvas({ tracks }: { tracks: Track[] }): ReactElement {
  const [box, { width, height: room }] = useSize<HTMLDivElement>();
  const [hover, setHover] = useState<Hover>();
  const zoom = useMemo(() => (width ? pageZoom() : 1), [width]);
  const height = Math.max(room, Math.ceil(zoom * totalHeight(tracks, 'least')));
  const lanes = useMemo(() => layOutLanes(tracks, height, zoom), [tracks, height, zoom]);
  const prepare = useCallback(
    (pen: Pen) => (state: ViewState) => drawTimeline(pen, lanes, state),
    [lanes],
  );
  const canvas = useCanvas({ width, height }, prepare);
  useEffect(() => attachGestures(canvas.current!, lanes, setHover), [canvas, lanes]);
  const names = tracks.flatMap(({ label, group }) => (group === 'outline' ? [] : label));
  return (
    <div className="lanes" ref={box} tabIndex={height > room ? 0 : undefined}>
      <canvas
        ref={canvas}
        style={{ width, height }}
        role="img"
        aria-label={`Gantt chart and memory traffic, with lanes for ${names.join(', ')}`}
      />
      {hover && createPortal(<Tooltip {...hover} />, document.body)}
    </div>
  );
}
