// The Verilator model's own signals around the cursor.
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Recording } from '../../../sim-engine/simulate';
import { checks } from '../../session/checks';
import { Store, useStore } from '../../ui/store';
import './waves.css';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { IconButton } from '../../ui/Icon';
import { RtlReport } from '../../session/parts/RtlReport';
import { captionOf } from '../../session/timeline/caption';
import TraceFiles from '../../session/timeline/TraceFiles';
import { useModel } from '../../session/timeline/use-model';
import { WaveSource } from './source';
import { WaveChart } from './WaveChart';

/** Pixels for a cycle: from a whole long operation in view, to a 64-bit word in each cycle. */
const PITCHES = [0.25, 0.5, 1, 2, 4, 8, 16, 34, 66, 124];

/** These outlast a change of design, or of pane. */
const preferences = new Store({ pitch: 34, group: '' });

function Analyser({ source, onRetry }: { source: WaveSource; onRetry(): void }): ReactElement {
  const layout = useStore(source, (state) => state.layout);
  const problem = useStore(source, (state) => state.problem);
  const { pitch, group } = useStore(preferences, (state) => state);
  const only = layout?.groups.find(({ id }) => id === group);
  const groups = useMemo(() => (only ? [only] : layout?.groups), [only, layout]);
  if (problem) {
    return (
      <div className="placeholder">
        <p role="alert">{problem}</p>
        <button onClick={onRetry}>Try again</button>
      </div>
    );
  }
  if (!layout || !groups) return <p className="placeholder">Loading the Verilator model…</p>;
  const zoomButton = (by: number, icon: 'plus' | 'minus', label: string): ReactElement => {
    const next = PITCHES[PITCHES.indexOf(pitch) + by];
    return (
      <IconButton
        className="quiet"
        {...{ icon, label }}
        disabled={!next}
        onClick={() => preferences.set({ pitch: next })}
      />
    );
  };
  return (
    <div className="waves">
      <header className="pane-heading not-in-figure">
        <select
          aria-label="Signals to show"
          value={only?.id ?? ''}
          onChange={({ target }) => preferences.set({ group: target.value })}
        >
          <option value="">All signals</option>
          {layout.groups.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <div className="cluster">
          {zoomButton(-1, 'minus', 'Show more cycles')}
          {zoomButton(1, 'plus', 'Show fewer cycles')}
          <SaveFigure
            name="waves"
            of={() => document.querySelector('.wave-chart')}
            caption={() => captionOf('Verilator model')}
          >
            <TraceFiles formats={['vcd']} />
          </SaveFigure>
        </div>
      </header>
      <WaveChart source={source} groups={groups} pitch={pitch} />
    </div>
  );
}

function Session({ recording }: { recording: Recording }): ReactElement | undefined {
  const [attempt, setAttempt] = useState(0);
  const [open, setOpen] = useState<{ of: Recording; source: WaveSource }>();
  useEffect(() => {
    const source = new WaveSource(recording);
    setOpen({ of: recording, source });
    return () => source.close();
  }, [recording, attempt]);
  if (open?.of !== recording) return undefined;
  return <Analyser source={open.source} onRetry={() => setAttempt(attempt + 1)} />;
}

export default function WavesPane({ recording }: { recording: Recording }): ReactElement {
  const model = useModel(recording);
  const absent = useStore(checks, ({ rtl }) => rtl.state === 'absent');
  if (model === 'ready') return <Session recording={recording} />;
  return (
    <div className="pane-body no-waves" tabIndex={0}>
      {model && (
        <>
          <h2>Waves come from the Verilator model</h2>
          <RtlReport recording={recording} />
        </>
      )}
      {absent && (
        <p>
          There, <code>ladderscope trace FILE.json --format vcd --out run.vcd</code> writes them.
        </p>
      )}
    </div>
  );
}
