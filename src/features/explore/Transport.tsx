import { useState, type ReactElement, type ReactNode } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { STRIDES, type Stride } from '../../../sim-engine/simulate';
import { useStore } from '../../ui/store';
import {
  fitIteration,
  fitRun,
  fitWords,
  seek,
  SPEEDS,
  step,
  togglePlay,
  totalCycles,
  useCycle,
  view,
  zoom,
} from '../../session/view';
import { IconButton } from '../../ui/Icon';
import styles from './Transport.module.css';

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });

function CycleField({ last }: { last: number }): ReactElement {
  const cycle = useCycle();
  const [draft, setDraft] = useState<string>();
  const typed = draft?.replace(/[\s,_']/g, '');
  const valid = typed === undefined || (/^\d+$/.test(typed) && Number(typed) <= last);
  const commit = (): void => {
    if (typed !== undefined && valid) seek(Number(typed), { playing: false });
    if (valid) setDraft(undefined);
  };
  return (
    <label className={styles.cycle}>
      Cycle
      <input
        inputMode="numeric"
        value={draft ?? formatCount(cycle)}
        aria-invalid={!valid}
        onFocus={() => view.set({ playing: false })}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && commit()}
        onBlur={() => {
          commit();
          setDraft(undefined);
        }}
      />
      {!valid && (
        <span className="problem" role="alert">
          Give a cycle from 0 to {formatCount(last)}.
        </span>
      )}
    </label>
  );
}

/** `children` are the buttons at its end. */
export function Transport({ children }: { children: ReactNode }): ReactElement {
  const playing = useStore(view, (state) => state.playing);
  const speed = useStore(view, (state) => state.speed);
  const stride = useStore(view, (state) => state.stride);
  const measuring = useStore(view, (state) => state.measuring || state.range !== undefined);
  const cycles = useStore(view, totalCycles);
  const system = useStore(view, ({ level }) => level === 'system');
  return (
    <div
      className={`not-in-figure ${styles.transport}`}
      data-testid="transport"
      data-part="transport"
    >
      <div className="cluster">
        <IconButton
          icon="first"
          label="Go to the start"
          keys="Home"
          onClick={() => seek(0, { playing: false })}
        />
        <IconButton icon="back" label="Step back" keys="←" onClick={() => step(-1)} />
        <IconButton
          className={`primary ${styles.play}`}
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          keys="Space"
          onClick={togglePlay}
        />
        <IconButton icon="forward" label="Step forward" keys="→" onClick={() => step(1)} />
        <IconButton
          icon="last"
          label="Go to the end"
          keys="End"
          onClick={() => seek(cycles, { playing: false })}
        />
      </div>
      <select
        aria-label="Step by"
        value={system && stride !== 'cycle' ? 'operation' : stride}
        onChange={(event) => view.set({ stride: event.target.value as Stride })}
      >
        {STRIDES.slice(0, system ? 2 : undefined).map((each) => (
          <option key={each} value={each}>
            by {system && each === 'operation' ? 'event' : each}
          </option>
        ))}
      </select>
      <label className={styles.speed}>
        <input
          type="range"
          aria-label="Speed"
          aria-valuetext={`${speed} cycles a second`}
          min={0}
          max={SPEEDS.length - 1}
          value={SPEEDS.indexOf(speed)}
          onChange={(event) => view.set({ speed: SPEEDS[event.target.valueAsNumber] })}
        />
        <span>{`${compact.format(speed)} ${speed === 1 ? 'cycle' : 'cycles'}/s`}</span>
      </label>
      <CycleField last={cycles} />
      <div className="cluster push" role="group" aria-label="Zoom">
        <IconButton icon="minus" label="Zoom out" keys="S" onClick={() => zoom(0.5)} />
        <button onClick={fitRun} title="Fit the whole run (F)">
          Run
        </button>
        <button onClick={fitIteration} title={`Fit this ${system ? 'job' : 'iteration'} (I)`}>
          {system ? 'Job' : 'Iteration'}
        </button>
        {!system && (
          <button onClick={fitWords} title="Zoom to single words (O)">
            Words
          </button>
        )}
        <IconButton icon="plus" label="Zoom in" keys="W" onClick={() => zoom(2)} />
      </div>
      <button
        aria-pressed={measuring}
        title="Then drag across the timeline; or drag with Shift, or press M at each end"
        onClick={() => view.set({ measuring: !measuring, range: undefined })}
      >
        Measure
      </button>
      <div className={styles.tools}>{children}</div>
    </div>
  );
}
