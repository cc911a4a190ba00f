import type { ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import type { Search } from '../../../sim-engine/studies';
import { race, resumeRace, startRace, stopRace } from './race';
import { useStore } from '../../ui/store';
import styles from './RaceBar.module.css';

const STATUS = {
  reopening: 'Reopening',
  running: 'Searching',
  stopped: 'Stopped',
  finished: 'Finished',
  failed: 'Failed',
};

export function RaceBar({ search }: { search: Search }): ReactElement {
  const { status, step } = useStore(race, (state) => state);
  const again = { label: 'Run again', act: () => startRace(search) };
  const { label, act } = {
    running: { label: 'Stop', act: stopRace },
    stopped: { label: 'Continue', act: resumeRace },
    reopening: again,
    finished: again,
    failed: again,
  }[status];
  return (
    <div className={styles.bar} data-testid="race-bar">
      <div>
        <span role="status">{STATUS[status]}</span>
        <span className="number">
          {formatCount(step)} of {formatCount(search.steps)} steps
        </span>
        <progress aria-label="Steps taken" value={step} max={search.steps} />
      </div>
      <button className="primary" onClick={act}>
        {label}
      </button>
    </div>
  );
}
