import type { ReactElement } from 'react';
import { KINDS, kindsOf } from '../../../sim-engine/model';
import { useShortcuts } from '../../ui/keys';
import { compared } from './comparison';
import type { Shown } from './shared-axis';
import { shortcutsOf } from '../../session/timeline/shortcuts';
import { useStore } from '../../ui/store';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { IconButton } from '../../ui/Icon';
import { stepAligned } from './align';
import styles from './SharedTimeline.module.css';
import { SharedLanes } from './SharedLanes';
import { captionOf } from './names';
import { WholeRuns } from './WholeRuns';

const { axis } = compared;
const SHORTCUTS = shortcutsOf(compared, stepAligned);

function Transport({ shown }: { shown: Shown }): ReactElement {
  const playing = useStore(compared, (state) => state.playing);
  const speed = useStore(compared, (state) => state.speed);
  const measuring = useStore(compared, (state) => state.measuring || state.range !== undefined);
  const used: string[] = shown.runs.flatMap(({ machine }) => kindsOf(machine));
  return (
    <div className={styles.transport}>
      <div className="cluster">
        <IconButton
          icon="first"
          label="Go to the start"
          keys="Home"
          onClick={() => compared.jump(-Infinity)}
        />
        <IconButton icon="back" label="Step back" keys="←" onClick={() => axis.step(-1)} />
        <IconButton
          className={`primary ${styles.play}`}
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          keys="Space"
          onClick={compared.togglePlay}
        />
        <IconButton icon="forward" label="Step forward" keys="→" onClick={() => axis.step(1)} />
        <IconButton
          icon="last"
          label="Go to the end"
          keys="End"
          onClick={() => compared.jump(Infinity)}
        />
      </div>
      <label className={`${styles.speed} not-in-figure`}>
        <input
          type="range"
          aria-label="Speed"
          aria-valuetext={`${speed} times the usual`}
          min={0}
          max={axis.speeds.length - 1}
          value={axis.speeds.indexOf(speed)}
          onChange={({ target }) => compared.set({ speed: axis.speeds[target.valueAsNumber] })}
        />
        <span>speed {speed < 1 ? `1/${1 / speed}` : `× ${speed}`}</span>
      </label>
      <ul className={styles.legend} aria-label="Colours">
        {Object.entries(KINDS)
          .filter(([kind]) => used.includes(kind))
          .map(([kind, name]) => (
            <li key={kind} className={`kind-${kind} dotted`}>
              {name}
            </li>
          ))}
      </ul>
      <span className="tag">simulated</span>
      <div className="cluster" role="group" aria-label="Zoom">
        <IconButton icon="minus" label="Zoom out" keys="S" onClick={() => compared.zoom(0.5)} />
        <button onClick={compared.fitRun} title="Fit the whole runs (F)">
          Runs
        </button>
        <button onClick={compared.fitIteration} title="Fit the iterations at the cursor (I)">
          Iteration
        </button>
        <IconButton icon="plus" label="Zoom in" keys="W" onClick={() => compared.zoom(2)} />
      </div>
      <button
        aria-pressed={measuring}
        title="Then drag across the timeline; or drag with Shift, or press M at each end"
        onClick={() => compared.set({ measuring: !measuring, range: undefined })}
      >
        Measure
      </button>
      <SaveFigure name="timeline" caption={() => captionOf(shown, 'simulated')} />
    </div>
  );
}

export function SharedTimeline({ shown }: { shown: Shown }): ReactElement {
  useShortcuts(SHORTCUTS);
  return (
    <section className={`panel ${styles.timeline}`} aria-label="Timeline">
      <Transport shown={shown} />
      <WholeRuns shown={shown} />
      <SharedLanes shown={shown} />
    </section>
  );
}
