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
import styles from './LaneCanvas.module.css';
import { spotlight } from '../spotlight';
import { Icon } from '../../ui/Icon';
import { useStore } from '../../ui/store';
import { pageZoom } from '../../ui/pen';
import { useCanvas } from './use-canvas';

export function Tooltip({ x, y, title, detail }: Hover): ReactElement {
  const side =
    x > Math.max(innerWidth / 2, innerWidth - 360)
      ? { right: innerWidth - x + 12 }
      : { left: x + 12 };
  return (
    <div
      className={styles.tooltip}
      role="tooltip"
      style={{ ...side, bottom: innerHeight - y + 12 }}
    >
      <strong>{title}</strong>
      {detail}
    </div>
  );
}

export function LaneCanvas({
  tracks,
  className = '',
}: {
  tracks: Track[];
  className?: string;
}): ReactElement {
  const [box, { width, height: room }] = useSize<HTMLDivElement>();
  const [hover, setHover] = useState<Hover>();
  const zoom = useMemo(() => (width ? pageZoom() : 1), [width]);
  const height = Math.max(room, Math.ceil(zoom * totalHeight(tracks, 'least')));
  const parts = useStore(spotlight, (state) => state.parts);
  const lanes = useMemo(
    () =>
      layOutLanes(tracks, height, zoom).map((lane) => ({
        ...lane,
        lit: lane.track.parts?.some((part) => parts.includes(part)),
      })),
    [tracks, height, zoom, parts],
  );
  useEffect(() => {
    const lit = lanes.filter((lane) => lane.lit);
    if (lit.length === 0) return;
    const { top, height: tall } = lit.at(-1)!;
    // By whole lanes, so that none is cut in half at the top.
    box.current!.scrollTop = lanes.find((lane) => lane.lit || lane.top >= top + tall - room)!.top;
  }, [box, lanes, room]);
  const prepare = useCallback(
    (pen: Pen) => (state: ViewState) => drawTimeline(pen, lanes, state),
    [lanes],
  );
  const canvas = useCanvas({ width, height }, prepare);
  useEffect(() => attachGestures(canvas.current!, lanes, setHover), [canvas, lanes]);
  const [scrolled, setScrolled] = useState(0);
  const hidden = lanes.filter((lane) => lane.top + lane.height / 2 > scrolled + room).length;
  const names = tracks.flatMap(({ label, group }) => (group === 'outline' ? [] : label));
  return (
    <div
      className={`${styles.lanes} ${className}`}
      data-testid="lanes"
      onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}
      ref={box}
      tabIndex={height > room ? 0 : undefined}
    >
      <canvas
        ref={canvas}
        style={{ width, height }}
        role="img"
        aria-label={`Gantt chart and memory traffic, with lanes for ${names.join(', ')}`}
      />
      <div className={styles.names} style={{ height }} />
      {hidden > 0 && room > 0 && !lanes.some(({ lit }) => lit) && (
        <button
          className={`not-in-figure ${styles.more}`}
          onClick={() => box.current!.scrollBy(0, 0.8 * room)}
        >
          <Icon name="foldDown" /> {hidden} more {hidden === 1 ? 'lane' : 'lanes'}
        </button>
      )}
      {hover && createPortal(<Tooltip {...hover} />, document.body)}
    </div>
  );
}
