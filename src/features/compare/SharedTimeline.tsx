import type { ReactElement } from 'react';
import { KINDS, kindsOf } from '../../../sim-engine/model';
import { useShortcuts } from '../../ui/keys';
import { compared, type Shown } from './comparison';
import * as cursor from './comparison-cursor';
import { useStore } from '../../ui/store';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { IconButton } from '../../ui/Icon';
import { COMPARE_SHORTCUTS } from './keys';
import { SharedLanes } from './SharedLanes';
import { captionOf } from './titles';
import { WholeRuns } from './WholeRuns';

function Transport({ shown }: { shown: Shown }): ReactElement {
  const playing = useStore(compared, (state) => state.playing);
  const pace = useStore(compared, (state) => state.pace);
  const used: string[] = shown.runs.flatMap(({ machine }) => kindsOf(machine));
  return (
    <div className="transport">
      <div className="cluster">
        <IconButton
          icon="first"
          label="Go to the start"
          keys="Home"
          onClick={() => cursor.seek(-Infinity)}
        />
        <IconButton icon="back" label="Step back" keys="←" onClick={() => cursor.step(-1)} />
        <IconButton
          className="primary"
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          keys="Space"
          onClick={cursor.togglePlay}
        />
        <IconButton icon="forward" label="Step forward" keys="→" onClick={() => cursor.step(1)} />
        <IconButton
          icon="last"
          label="Go to the end"
          keys="End"
          onClick={() => cursor.seek(Infinity)}
        />
      </div>
      <label className="speed not-in-figure">
        <input
          type="range"
          aria-label="Speed"
          aria-valuetext={`${pace} times the usual`}
          min={0}
          max={cursor.PACES.length - 1}
          value={cursor.PACES.indexOf(pace)}
          onChange={({ target }) => compared.set({ pace: cursor.PACES[target.valueAsNumber] })}
        />
        <span>speed {pace < 1 ? `1/${1 / pace}` : `× ${pace}`}</span>
      </label>
      <ul className="legend push" aria-label="Colours">
        {Object.entries(KINDS)
          .filter(([kind]) => used.includes(kind))
          .map(([kind, name]) => (
            <li key={kind} className={`kind-${kind} dotted`}>
              {name}
            </li>
          ))}
      </ul>
      <span className="tag">simulated</span>
      <div className="cluster push" role="group" aria-label="Zoom">
        <IconButton icon="minus" label="Zoom out" keys="S" onClick={() => cursor.zoom(0.5)} />
        <button onClick={cursor.fitRuns} title="Fit the whole runs (F)">
          Runs
        </button>
        <button onClick={cursor.fitIterations} title="Fit the iterations at the cursor (I)">
          Iteration
        </button>
        <IconButton icon="plus" label="Zoom in" keys="W" onClick={() => cursor.zoom(2)} />
      </div>
      <SaveFigure name="timeline" caption={() => captionOf(shown, 'simulated')} />
    </div>
  );
}

export function SharedTimeline({ shown }: { shown: Shown }): ReactElement {
  useShortcuts(COMPARE_SHORTCUTS);
  return (
    <section className="timeline panel" aria-label="Timeline">
      <Transport shown={shown} />
      <WholeRuns shown={shown} />
      <SharedLanes shown={shown} />
    </section>
  );
}
