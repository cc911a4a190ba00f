import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import type { Pen } from '../../../sim-engine/drawing';
import type { ComparisonState, Shown } from './comparison';
import type { Hover } from '../../session/timeline/gestures';
import { Tooltip } from '../../session/timeline/LaneCanvas';
import { pageZoom } from '../../ui/pen';
import { useSize } from '../../ui/use-size';
import { drawComparison } from './draw-comparison';
import { attachGestures } from './gestures';
import { heightOf, layOutSections, sectionsOf } from './lanes';
import { titlesOf } from './titles';
import { useComparisonCanvas } from './use-comparison-canvas';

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
    () => attachGestures(canvas.current!, shown.runs, sections.flat(), setHover),
    [canvas, shown, sections],
  );
  // A bar needs a little more than a lane's least to hold its name.
  const minHeight = `${(2 * heightOf(tracks, 'least') + heightOf(tracks, 'wanted')) / 48}rem`;
  return (
    <div className="lanes" ref={box} style={{ minHeight }}>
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
