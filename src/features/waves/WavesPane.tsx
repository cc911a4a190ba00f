// The RTL's own signals around the cursor.
import { useEffect, useMemo, useRef, useState, type ReactElement, type Ref } from 'react';
import { formatPercent } from '../../../sim-engine/base';
import { MODEL_NAMES, type SignalGroup } from '../../../sim-engine/hardware';
import type { Recording } from '../../../sim-engine/simulate';
import { USUAL_PITCH, WAVE_PITCHES } from '../../../sim-engine/studies';
import { Term } from '../../session/glossary/Term';
import { PaneBody, PaneHeading } from '../../session/parts/Pane';
import { useSetting } from '../../session/parts/use-setting';
import { seek, setPanes, useCycle, type ViewState } from '../../session/view';
import { useStore } from '../../ui/store';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { IconButton } from '../../ui/Icon';
import { captionOf } from '../../session/timeline/caption';
import TraceFiles from '../../session/timeline/TraceFiles';
import { WaveChart } from '../../session/waves/WaveChart';
import { SignalDetail } from './SignalDetail';
import { WaveSource } from './source';
import styles from './WavesPane.module.css';

const cycleIn = ({ cursor }: ViewState): number => Math.floor(cursor);

interface ChartProps {
  source: WaveSource;
  groups: SignalGroup[];
  pitch: number;
  ref: Ref<HTMLDivElement>;
}

function Chart({ source, ...rest }: ChartProps): ReactElement {
  const { samples, explored, engine } = useStore(source, (state) => state);
  const cycle = useCycle();
  return (
    <WaveChart
      {...{ ...rest, samples, cycle, cycleIn }}
      end={source.end}
      want={source.want}
      onSeek={(to) => seek(to, { playing: false })}
      chosenName={useSetting('signal')}
      choose={(signal) => setPanes({ signal })}
      corner={(from) =>
        from < explored || explored === 0
          ? `${engine === 'netlist' ? 'Netlist' : 'Verilator'}, in hex`
          : `Running… ${formatPercent(explored / from)}`
      }
      detail={(signal, value) => (
        <SignalDetail key={signal.name} {...{ source, signal, cycle, value }} />
      )}
    />
  );
}

function Analyser({ source, onRetry }: { source: WaveSource; onRetry(): void }): ReactElement {
  const layout = useStore(source, (state) => state.layout);
  const problem = useStore(source, (state) => state.problem);
  const progress = useStore(source, (state) => state.progress);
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
  if (!layout || !groups)
    return (
      <p className="placeholder">
        {progress?.doing ?? 'Loading the model'}…
        {progress && <progress aria-label="Making the model" value={progress.fraction} />}
      </p>
    );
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
          <SaveFigure
            name="waves"
            of={chart}
            caption={() => captionOf(MODEL_NAMES[source.get().engine!])}
          >
            <TraceFiles formats={['vcd']} />
          </SaveFigure>
        </div>
      </PaneHeading>
      <Chart source={source} groups={groups} pitch={pitch} ref={chart} />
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
  const { noHardware } = recording.processor;
  if (!noHardware) return <Session recording={recording} />;
  return (
    <PaneBody className={styles.noWaves}>
      <h2>
        Waves come from a model of the <Term of="RTL" />
      </h2>
      <p>{noHardware}</p>
    </PaneBody>
  );
}
