// The diagram and the inspector above the timeline, and how they share the room.
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { systemTracks, tracksOf } from '../../../sim-engine/drawing';
import { useNotation } from '../../session/numbers';
import { Diagram } from '../../session/parts/Diagram';
import { DiagramHost } from '../../session/parts/DiagramFrame';
import type { Recording } from '../../session/recording';
import { SHORTCUTS } from '../../session/timeline/shortcuts';
import { view } from '../../session/view';
import { useShortcuts } from '../../ui/keys';
import { Split, type Half } from '../../ui/split/Split';
import { useStore } from '../../ui/store';
import { useRem, useSize, type Size } from '../../ui/use-size';
import { folds, toggleFold, useLarge } from './arrangement';
import styles from './Explore.module.css';
import { Inspector } from './Inspector';
import { Fold, PaneTools } from './PaneTools';
import { diagramWidth, upperHeight } from './shares';
import { Performance } from './system/Performance';
import { SystemDiagram } from './system/SystemDiagram';
import { Timeline } from './Timeline';

/** In rem. Any narrower, and the panes follow each other down the page. */
const SIDE_BY_SIDE = 56;

export default function Explore({ recording }: { recording: Recording }): ReactElement {
  useShortcuts(SHORTCUTS);
  const level = useStore(view, (state) => state.level);
  const system = level === 'system' ? recording.system : undefined;
  const power =
    useStore(view, ({ pane, panes }) => pane === 'power' || panes.track === 'on') && !system;
  const notation = useNotation();
  const tracks = useMemo(
    () => (system ? systemTracks(system) : tracksOf(recording, notation)),
    [recording, system, notation],
  );
  const large = useLarge();
  const folded = useStore(folds, (state) => state);
  const [box, size] = useSize<HTMLDivElement>();
  const stacked = useRem(size).width < SIDE_BY_SIDE && !large;
  const [need, setNeed] = useState<Size>({ width: 0, height: 0 });
  const host = useMemo(
    () => ({
      buttons: <PaneTools name="diagram" />,
      onNeed: (now: Size) =>
        setNeed((old) => (old.width === now.width && old.height === now.height ? old : now)),
    }),
    [],
  );

  const upperFolded = !large && folded.diagram && folded.inspector;
  const half = (name: 'diagram' | 'inspector', least: number, content: ReactNode): Half => {
    if (large && large !== name) return { state: 'gone', least, content: null };
    if (large || !folded[name])
      return { state: 'open', least, content, onFold: () => toggleFold(name) };
    return {
      state: 'folded',
      least,
      content: <Fold name={name} strip={stacked ? 'flat' : 'upright'} />,
    };
  };
  const diagram = (
    <div
      className={styles.diagram}
      style={stacked ? { minHeight: `${need.height}rem` } : undefined}
    >
      <DiagramHost value={host}>
        {system ? <SystemDiagram recording={recording} /> : <Diagram recording={recording} />}
      </DiagramHost>
    </div>
  );
  const inspector = (
    <div className={styles.inspector}>
      {system ? <Performance recording={recording} /> : <Inspector recording={recording} />}
    </div>
  );
  const upper = upperFolded ? (
    <div className={styles.strips}>
      <Fold name="diagram" strip="flat" />
      <Fold name="inspector" strip="flat" />
    </div>
  ) : (
    <Split
      label="Width of the diagram"
      orientation="horizontal"
      stacked={stacked && 'in order'}
      natural={(room) => diagramWidth(room, need)}
      halves={[half('diagram', 14, diagram), half('inspector', 19, inspector)]}
    />
  );
  const open = large ? large === 'timeline' : !folded.timeline;
  const timeline = (
    <Timeline
      recording={recording}
      tracks={open ? tracks : undefined}
      power={power}
      className={open ? styles.timeline : undefined}
    />
  );
  return (
    <div ref={box} className={stacked ? styles.stacked : styles.explore} data-testid="explore">
      {size.width > 0 && (
        <Split
          label="Height of the timeline"
          orientation="vertical"
          stacked={stacked && 'reversed'}
          natural={(room) => upperHeight(room, need, tracks, power)}
          halves={[
            {
              state: large === 'timeline' ? 'gone' : upperFolded ? 'folded' : 'open',
              least: 10,
              content: large !== 'timeline' && upper,
              onFold: () =>
                toggleFold(...(['diagram', 'inspector'] as const).filter((name) => !folded[name])),
            },
            {
              state: open ? 'open' : 'folded',
              least: 10,
              content: timeline,
              onFold: () => toggleFold('timeline'),
            },
          ]}
        />
      )}
    </div>
  );
}
