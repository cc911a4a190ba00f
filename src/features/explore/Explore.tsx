import { useMemo, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { systemTracks, totalHeight, tracksOf } from '../../../sim-engine/drawing';
import { Guard } from '../../ui/Guard';
import { useShortcuts } from '../../ui/keys';
import { SHORTCUTS } from '../../session/timeline/shortcuts';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { view } from '../../session/view';
import { partsFor } from '../../session/features';
import { Diagram } from '../../session/parts/Diagram';
import { Inspector } from './Inspector';
import { JobNarration } from './system/JobNarration';
import { Performance } from './system/Performance';
import { SystemDiagram } from './system/SystemDiagram';
import { LaneCanvas } from '../../session/timeline/LaneCanvas';
import { Narration } from './Narration';
import { Overview } from './Overview';
import { Transport } from './Transport';

/** The timeline's parts other than its lanes, in rem. */
const [TIMELINE_CHROME, POWER_LANE] = [6.6, 3.5];
const [LEAST_SHARE, MOST_SHARE] = [25, 80];

export default function Explore({ recording }: { recording: Recording }): ReactElement {
  useShortcuts(SHORTCUTS);
  const level = useStore(view, (state) => state.level);
  const system = level === 'system' ? recording.system : undefined;
  const large = useStore(view, ({ panes }) => panes.large === 'on') && !system;
  const power =
    useStore(view, ({ pane, panes }) => pane === 'power' || panes.track === 'on') && !system;
  const tracks = useMemo(
    () => (system ? systemTracks(system) : tracksOf(recording)),
    [recording, system],
  );
  /** The timeline's share of the height, in percent, once a person has chosen one. */
  const [share, setShare] = useState<number>();
  const resize = (percent: number): void =>
    setShare(Math.round(Math.max(LEAST_SHARE, Math.min(MOST_SHARE, percent))));
  const drag = (event: PointerEvent<HTMLElement>): void => {
    const handle = event.currentTarget;
    if (event.type === 'pointerdown') handle.setPointerCapture(event.pointerId);
    const { bottom, height } = handle.parentElement!.getBoundingClientRect();
    if (handle.hasPointerCapture(event.pointerId))
      resize((100 * (bottom - event.clientY)) / height);
  };
  const nudge = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 5, ArrowDown: -5 }[event.key];
    if (!by) return;
    event.preventDefault();
    resize((share ?? 50) + by);
  };
  const wanted = TIMELINE_CHROME + (power ? POWER_LANE : 0) + totalHeight(tracks, 'wanted') / 16;
  const natural = `clamp(48%, ${wanted}rem, 64.5%)`;
  // The inspector keeps its place in the tree, and so its state.
  if (large) {
    return (
      <div className="explore large">
        <div className="upper">
          <Inspector key="inspector" recording={recording} />
        </div>
        <section className="timeline panel" aria-label="Timeline">
          <Transport />
        </section>
      </div>
    );
  }
  return (
    <div className="explore">
      <div className="upper">
        {system ? (
          <>
            <SystemDiagram recording={recording} />
            <Performance recording={recording} />
          </>
        ) : (
          <>
            <Diagram recording={recording} />
            <Inspector key="inspector" recording={recording} />
          </>
        )}
      </div>
      <div
        className="splitter"
        role="separator"
        aria-label="Height of the timeline"
        aria-valuenow={share ?? 50}
        tabIndex={0}
        onPointerDown={drag}
        onPointerMove={drag}
        onKeyDown={nudge}
        onDoubleClick={() => setShare(undefined)}
      />
      <section
        className="timeline panel"
        aria-label="Timeline"
        style={{ height: share ? `${share}%` : natural }}
      >
        <Transport />
        <Overview recording={recording} />
        <LaneCanvas tracks={tracks} />
        <Guard>
          {power &&
            partsFor('lanes', recording).map(({ id, Content }) => (
              <Content key={id} recording={recording} />
            ))}
        </Guard>
        {system ? <JobNarration recording={recording} /> : <Narration recording={recording} />}
      </section>
    </div>
  );
}
