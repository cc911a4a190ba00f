// An SVG picture of a machine that fits its panel, and can be magnified and panned.
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { ToolButton } from '../../ui/split/PaneButtons';
import { pageZoom, useSize, type Size } from '../../ui/use-size';
import { useStore } from '../../ui/store';
import { setPanes, view } from '../view';
import { MOST_MAGNIFIED, useZoom } from '../../ui/use-zoom';
import { DiagramFrame } from './DiagramFrame';
import styles from './Drawing.module.css';

interface Props {
  name: string;
  description: string;
  /** In a smaller panel the drawing is scaled down, since its labels would collide. */
  least: Size;
  /** Draws into so many of its own pixels, knowing how far a person has magnified them. */
  children(size: Size, magnified: number): ReactNode;
}

/** With more room than this, the type grows too. */
const AMPLE: Size = { width: 760, height: 320 };
const STEP = 1.5;

function sizeWithin(panel: Size, least: Size): Size {
  const times = ({ width, height }: Size): number =>
    Math.min(panel.width / width, panel.height / height);
  const scale = Math.min(times(least), Math.max(pageZoom(), times(AMPLE)));
  return { width: panel.width / scale, height: panel.height / scale };
}

export function Drawing({ name, description, least, children }: Props): ReactElement {
  const [box, panel] = useSize<HTMLDivElement>();
  const size = useMemo(() => sizeWithin(panel, least), [panel, least]);
  const place = useStore(view, ({ panes }) => panes.magnify);
  const { transform, zoomBy, panByKey } = useZoom(box, panel, place, (magnify) =>
    setPanes({ magnify }),
  );
  const { x, y, k } = transform;
  const unit = size.width / panel.width;
  const buttons = (
    <>
      <ToolButton
        icon="zoomIn"
        label={`Zoom into the ${name}`}
        disabled={k >= MOST_MAGNIFIED}
        onClick={() => zoomBy(STEP)}
      />
      <ToolButton
        icon="zoomOut"
        label={`Zoom out of the ${name}`}
        disabled={k === 1}
        onClick={() => zoomBy(1 / STEP)}
      />
      <ToolButton
        icon="fit"
        label={`Fit the ${name}`}
        disabled={k === 1}
        onClick={() => zoomBy(1 / MOST_MAGNIFIED)}
      />
    </>
  );
  return (
    <DiagramFrame label="Datapath" name={name} least={least} buttons={buttons}>
      <div
        ref={box}
        className={k > 1 ? `${styles.window} ${styles.magnified}` : styles.window}
        tabIndex={k > 1 ? 0 : undefined}
        onKeyDown={panByKey}
      >
        {size.width > 0 && size.height > 0 && (
          <svg
            viewBox={`0 0 ${size.width} ${size.height}`}
            role="img"
            aria-label={description}
            data-testid="datapath"
          >
            <g
              className={styles.view}
              style={
                k > 1
                  ? { transform: `translate(${x * unit}px, ${y * unit}px) scale(${k})` }
                  : undefined
              }
            >
              {children(size, k)}
            </g>
          </svg>
        )}
      </div>
    </DiagramFrame>
  );
}
