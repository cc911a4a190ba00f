import { useMemo, type ReactElement } from 'react';
import { formatCount, formatCycles } from '../../../sim-engine/base';
import { KIND_OF, KINDS } from '../../../sim-engine/model';
import {
  ALLOCATED,
  shortestOf,
  type Find,
  type Focus,
  type SearchLink,
} from '../../../sim-engine/studies';
import { routes } from '../../session/run-routes';
import { race } from './race';
import { useStore } from '../../ui/store';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { Icon } from '../../ui/Icon';
import { Convergence } from './Convergence';
import { Front } from './Front';
import { Gantt } from './Gantt';
import { Glyph, METHOD_NAMES } from './Marker';
import { formatMultipliers, Results } from './Results';
import styles from './RacePanels.module.css';

interface Props extends SearchLink {
  onFocus(focus: Focus): void;
}

const SIMULATED = <span className="tag">simulated</span>;

function ScheduleHeading({ find }: { find: Find }): ReactElement {
  const { method, step, schedule, configuration } = find;
  const over = schedule.cycles - schedule.lowerBound;
  const href = useMemo(
    () => routes.explore.hash({ configuration, view: { level: 'core' } }),
    [configuration],
  );
  return (
    <header>
      <h2 data-testid="found">{formatCycles(schedule.cycles)}</h2>
      {SIMULATED}
      <p>
        {over === 0 ? <b className={styles.optimal}>optimal</b> : `bound + ${formatCount(over)}`} ·{' '}
        <Glyph of={method} /> {METHOD_NAMES[method]}, step {formatCount(step)}
      </p>
      <a className="push not-in-figure" href={href}>
        Open in Explore <Icon name="arrow" />
      </a>
      <span className={styles.save}>
        <SaveFigure name="schedule" />
      </span>
    </header>
  );
}

function KindKey({ find }: { find: Find }): ReactElement {
  const used = Object.entries(KINDS).filter(([kind]) =>
    find.schedule.operations.some(({ opcode }) => KIND_OF[opcode] === kind),
  );
  return (
    <ul className={styles.key}>
      {used.map(([kind, text]) => (
        <li key={kind} className={`dotted kind-${kind}`}>
          {text}
        </li>
      ))}
    </ul>
  );
}

/** The page has one key for both plots, but a saved figure needs its own. */
function MethodKey({ published }: { published?: boolean }): ReactElement {
  return (
    <ul className={`${styles.key} ${styles.methodKey}`}>
      {Object.entries(METHOD_NAMES).map(([method, name]) => (
        <li key={method}>
          <Glyph of={method as keyof typeof METHOD_NAMES} /> {name}
        </li>
      ))}
      {published && (
        <li>
          <Glyph of="published" /> Published
        </li>
      )}
    </ul>
  );
}

export function RacePanels({ search, focus, onFocus }: Props): ReactElement {
  const { landmarks, finds, tried, step, status } = useStore(race, (state) => state);
  if (landmarks.length === 0) {
    return <p className="placeholder">{status !== 'failed' && 'Building the machines…'}</p>;
  }
  const wanted = focus.multipliers ?? search.choice.parameters[ALLOCATED];
  const machine = landmarks.find((each) => each.multipliers === wanted) ?? landmarks.at(-1)!;
  const { multipliers } = machine;
  const shown = shortestOf(finds, multipliers, focus.method);
  return (
    <div className={styles.panels}>
      <section className="panel">
        <header>
          <h2>Convergence on {formatMultipliers(multipliers)}</h2>
          {SIMULATED}
          <span className={`push ${styles.save}`}>
            <SaveFigure name="convergence plot" />
          </span>
        </header>
        <Convergence landmarks={machine} finds={finds} step={step} steps={search.steps} />
        <MethodKey />
      </section>
      <section className="panel">
        <header>
          <h2>Length against multipliers</h2>
          {SIMULATED}
          <p className="push">After Fig. 7. Filled: a method’s answer</p>
          <span className={styles.save}>
            <SaveFigure name="plot of length against multipliers" />
          </span>
        </header>
        <Front {...{ landmarks, finds, tried, multipliers, onFocus }} />
        <MethodKey published={landmarks.some((each) => each.published)} />
      </section>
      <section className={`panel ${styles.results}`}>
        <Results {...{ landmarks, finds, shown, onFocus }} />
      </section>
      <section className="panel">
        {shown ? (
          <>
            <ScheduleHeading find={shown} />
            <Gantt schedule={shown.schedule} landmarks={machine} />
            <KindKey find={shown} />
          </>
        ) : (
          <p className="placeholder">
            No schedule on {formatMultipliers(multipliers)} has been found.
          </p>
        )}
      </section>
    </div>
  );
}
