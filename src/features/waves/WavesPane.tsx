// The Verilator model's own signals around the cursor.
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Recording } from '../../../sim-engine/simulate';
import { USUAL_PITCH, WAVE_PITCHES } from '../../../sim-engine/studies';
import { Term } from '../../session/glossary/Term';
import { PaneBody, PaneHeading } from '../../session/parts/Pane';
import { useSetting } from '../../session/parts/use-setting';
import { useChecks } from '../../session/use-checks';
import { setPanes } from '../../session/view';
import { useStore } from '../../ui/store';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { IconButton } from '../../ui/Icon';
import { RtlReport } from '../../session/parts/RtlReport';
import { captionOf } from '../../session/timeline/caption';
import TraceFiles from '../../session/timeline/TraceFiles';
import { useModel } from '../../session/timeline/use-model';
import { WaveSource } from './source';
import { WaveChart } from './WaveChart';
import styles from './WavesPane.module.css';

function Analyser({ source, onRetry }: { source: WaveSource; onRetry(): void }): ReactElement {
  const layout = useStore(source, (state) => state.layout);
  const problem = useStore(source, (state) => state.problem);
  const pitch = useSetting('pitch') ?? USUAL_PITCH;
  const group = useSetting('signals');
  const chart = useRef<HTMLDivElement>(null);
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
    const next = WAVE_PITCHES[WAVE_PITCHES.indexOf(pitch) + by];
    return (
      <IconButton
        className="quiet"
        {...{ icon, label }}
        disabled={!next}
        onClick={() => setPanes({ pitch: next })}
      />
    );
  };
  return (
    <>
      <PaneHeading className={styles.heading}>
        <select
          aria-label="Signals to show"
          value={only?.id ?? ''}
          onChange={({ target }) => setPanes({ signals: target.value })}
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
          <SaveFigure name="waves" of={chart} caption={() => captionOf('Verilator model')}>
            <TraceFiles formats={['vcd']} />
          </SaveFigure>
        </div>
      </PaneHeading>
      <WaveChart source={source} groups={groups} pitch={pitch} ref={chart} />
    </>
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
  const absent = useChecks(recording).rtl.state === 'absent';
  if (model === 'ready') return <Session recording={recording} />;
  return (
    <PaneBody className={styles.noWaves}>
      {model && (
        <>
          <h2>
            Waves come from Verilator’s model of the <Term of="RTL" />
          </h2>
          <RtlReport recording={recording} />
        </>
      )}
      {absent && (
        <p>
          There, <code>ladderscope trace FILE.json --format vcd --out run.vcd</code> writes them.
        </p>
      )}
    </PaneBody>
  );
}
