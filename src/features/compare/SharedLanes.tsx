import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import type { Hit, Pen } from '../../../sim-engine/drawing';
import { cycleAt, LETTERS } from '../../../sim-engine/studies';
import { compared, type ComparisonState } from './comparison';
import type { Shown } from './shared-axis';
import { attachChart, type Hover, type Spot } from '../../session/timeline/gestures';
import { Tooltip } from '../../session/timeline/LaneCanvas';
import { pageZoom } from '../../ui/pen';
import { useSize } from '../../ui/use-size';
import { drawComparison } from './draw-comparison';
import { alignOn } from './align';
import styles from './SharedTimeline.module.css';
import { heightOf, layOutSections, sectionsOf, type OwnedLane } from './lanes';
import { titlesOf } from './names';
import { useComparisonCanvas } from './use-comparison-canvas';

function hitAt({ runs }: Shown, { lane, at, slack }: Spot<OwnedLane>): Hit | undefined {
  if (!lane) return undefined;
  const { owner } = lane.track;
  const cycle = cycleAt(runs[owner], at);
  if (cycle < 0 || cycle >= runs[owner].run.cycles) return undefined;
  const hit = lane.track.hit(cycle, slack * runs[owner].rate);
  return hit && { ...hit, title: `${LETTERS[owner]}: ${hit.title}` };
}

export function SharedLanes({ shown }: { shown: Shown }): ReactElement {
  const [box, size] = useSize<HTMLDivElement>();
  const [hover, setHover] = useState<Hover>();
  const tracks = useMemo(() => sectionsOf(shown), [shown]);
  const titles = useMemo(() => titlesOf(shown), [shown]);
  const sections = useMemo(() => layOutSections(tracks, size.height, pageZoom()), [tracks, size]);
  const draw = useCallback(
    (pen: Pen, state: ComparisonState) => drawComparison(pen, shown, titles, sections, state),
    [shown, titles, sections],
  );
  const canvas = useComparisonCanvas(size, draw);
  useEffect(
    () =>
      attachChart(canvas.current!, {
        playhead: compared,
        lanes: sections.flat(),
        hit: (spot) => hitAt(shown, spot),
        click: ({ at }) => compared.jump(at),
        doubleClick(spot) {
          const each = spot.lane && shown.runs[spot.lane.track.owner];
          setHover(undefined);
          if (each) alignOn(each, cycleAt(each, spot.at), hitAt(shown, spot)?.row);
        },
        onHover: setHover,
      }),
    [canvas, shown, sections],
  );
  // A bar needs a little more than a lane's least to hold its name.
  const minHeight = `${(2 * heightOf(tracks, 'least') + heightOf(tracks, 'wanted')) / 48}rem`;
  return (
    <div className={styles.lanes} ref={box} style={{ minHeight }}>
      <canvas
        ref={canvas}
        style={size}
        role="img"
        aria-label={`Gantt charts, ${shown.layout}, of ${titles.join('; ')}`}
      />
      {hover && createPortal(<Tooltip {...hover} />, document.body)}
    </div>
  );
}
