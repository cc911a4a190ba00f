// Beside the script: what its last run showed, or the module's reference.
import { useState, type ReactElement } from 'react';
import { useStore } from '../../ui/store';
import { Tabs } from '../../ui/Tabs';
import { execution, isBusy, type Phase } from './execution';
import { Outputs } from './Outputs';
import { Reference } from './Reference';
import styles from './Results.module.css';
import type { Script } from './script';

const TABS = [
  { id: 'output', label: 'Output' },
  { id: 'reference', label: 'Reference' },
];

const STATUS: Record<Phase, string> = {
  idle: '',
  starting: 'Starting Python…',
  running: 'Running…',
  done: 'Finished',
  failed: 'Failed',
  stopped: 'Stopped',
};

interface Props {
  /** The one on screen, which need not be the one that ran. */
  script: Script;
  goTo(line: number): void;
}

export function Results({ script, goTo }: Props): ReactElement {
  const { phase, serial, outputs, progress, script: ran } = useStore(execution, (state) => state);
  // A new run brings the output back.
  const [chosen, choose] = useState({ tab: 'output', serial });
  const tab = chosen.serial === serial ? chosen.tab : 'output';
  const current = ran?.text === script.text;
  return (
    <section className="panel" aria-label="Results">
      <Tabs
        label="Beside the script"
        className={styles.results}
        contentClassName={styles.tab}
        tabs={TABS}
        value={tab}
        onChange={(next) => choose({ tab: next, serial })}
        aside={
          <div className={styles.progress}>
            {progress && <progress aria-label="Sweep" value={progress.done} max={progress.of} />}
            {isBusy(phase) && <span className="spinner" />}
            <span role="status" data-phase={current ? phase : undefined}>
              {STATUS[phase]}
            </span>
          </div>
        }
      >
        {tab === 'output' && ran && !current && (
          <p className={styles.stale}>
            This is from {ran.name === script.name ? 'before your last change' : ran.name}, and not
            from the text on screen.
          </p>
        )}
        <div key={tab + serial} className={styles.pane} tabIndex={0}>
          {tab === 'reference' ? (
            <Reference />
          ) : outputs.length > 0 ? (
            <Outputs outputs={outputs} goTo={current ? goTo : undefined} />
          ) : phase === 'idle' ? (
            <div className={`placeholder ${styles.welcome}`}>
              <strong>Text, tables, plots and graphs appear here.</strong>
              <p>
                The first run loads Python, about 13 MB. Scripts run in this tab, and reach neither
                the network nor what the app has stored.
              </p>
            </div>
          ) : (
            phase === 'done' && <p className="placeholder">The script showed nothing.</p>
          )}
        </div>
      </Tabs>
    </section>
  );
}
