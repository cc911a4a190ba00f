// One operation of a person's module, signal by signal.
import { useCallback, useState, type ReactElement } from 'react';
import { portFor } from '../../../../sim-engine/model';
import { unitVcd, type Verdict } from '../../../../sim-engine/hardware';
import { WaveChart } from '../../../session/waves/WaveChart';
import { Dialog } from '../../../ui/Dialog';
import { download } from '../../../ui/download';
import { Icon, IconButton } from '../../../ui/Icon';
import styles from './Unit.module.css';

const PITCHES = [3, 8, 24, 72, 160];

export function UnitWaves({
  verdict,
  onClose,
}: {
  verdict: Verdict;
  onClose(): void;
}): ReactElement {
  const {
    waves: { layout, samples, ends },
    found,
    failed,
  } = verdict;
  const [cycle, setCycle] = useState(ends);
  const [zoom, setZoom] = useState(3);
  const [chosenName, choose] = useState(portFor(found, 'result')?.name);
  const cycleIn = useCallback(() => cycle, [cycle]);
  const onSeek = (to: number): void =>
    setCycle(Math.max(0, Math.min(samples.to - 1, Math.floor(to))));
  return (
    <Dialog title={`Waves of ${found.top}`} className={styles.waves} onClose={onClose}>
      <div className="cluster">
        <input
          type="range"
          aria-label="Cycle"
          min={0}
          max={samples.to - 1}
          value={cycle}
          onChange={({ target }) => onSeek(target.valueAsNumber)}
        />
        <IconButton
          icon="minus"
          label="Show more cycles"
          disabled={zoom === 0}
          onClick={() => setZoom(zoom - 1)}
        />
        <IconButton
          icon="plus"
          label="Show fewer cycles"
          disabled={zoom === PITCHES.length - 1}
          onClick={() => setZoom(zoom + 1)}
        />
        <button onClick={() => download(`${found.top}.vcd`, unitVcd(verdict), 'text/plain')}>
          <Icon name="download" /> VCD
        </button>
      </div>
      <WaveChart
        {...{ samples, cycle, cycleIn, onSeek, chosenName, choose }}
        end={samples.to}
        groups={layout.groups}
        pitch={PITCHES[zoom]}
        corner={() => 'Netlist, in hex'}
        detail={({ name }, value) => (
          <dl className={styles.values}>
            <dt>{name}</dt>
            <dd data-testid="wave-value">{value}</dd>
            {failed && (
              <>
                <dt>expected in cycle {ends}</dt>
                <dd>{failed.expected}</dd>
              </>
            )}
          </dl>
        )}
      />
    </Dialog>
  );
}
