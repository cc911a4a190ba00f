import { useMemo, type ReactElement } from 'react';
import { InputError } from '../../../sim-engine/base';
import { EXAMPLES } from '../../../sim-engine/designs';
import {
  absencesOf,
  checkClock,
  expand,
  formatCsv,
  hasAxes,
  omissionsOf,
  parseQuery,
  recordsOf,
  tabulate,
  type Candidate,
  type SweepSpace,
} from '../../../sim-engine/studies';
import { download } from '../../ui/download';
import { ClockConflict } from './ClockConflict';
import { Efficiency } from './Efficiency';
import { Key } from './Key';
import { legendOf } from './legend';
import { Notes } from './Notes';
import { OutlookForm } from './OutlookForm';
import { Plot } from './Plot';
import { PointTable } from './PointTable';
import { Progress } from './Progress';
import { SpaceForm } from './SpaceForm';
import styles from './Sweep.module.css';
import { Toolbar } from './Toolbar';
import { useEvaluations } from './use-evaluations';
import { change, replaceWith, useQuery } from './use-query';

interface Expanded {
  candidates: Candidate[];
  omissions: string[];
  refusal?: string;
}

const NOTHING: Expanded = { candidates: [], omissions: [] };

function refusing(attempt: () => Expanded): Expanded {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return { ...NOTHING, refusal: error.message };
    throw error;
  }
}

function expanded(space: SweepSpace): Expanded {
  const candidates = expand(space);
  return { candidates, omissions: omissionsOf(space, candidates) };
}

export default function Sweep(): ReactElement {
  const query = useQuery();
  const { space, clock } = query;
  const all = useMemo(() => refusing(() => expanded(space)), [space]);
  const { candidates, omissions, refusal } = refusing(() => {
    checkClock(space, clock);
    return all;
  });
  const evaluations = useEvaluations(candidates, clock);
  const { points, unrun, running } = evaluations;
  const table = useMemo(() => tabulate(points, query, unrun), [points, query, unrun]);
  const legend = useMemo(() => legendOf(candidates), [candidates]);
  const problem = refusal ?? evaluations.problem;
  const saveCsv = (): void => {
    const name = unrun.length > 0 ? 'sweep-incomplete.csv' : 'sweep.csv';
    download(name, formatCsv(recordsOf(table)), 'text/csv');
  };
  return (
    <main className={styles.sweep} data-testid="sweep">
      <h1 className="unseen">Sweep</h1>
      <form
        className={styles.form}
        aria-label="What to sweep"
        onSubmit={(event) => event.preventDefault()}
      >
        <select
          aria-label="Examples"
          value=""
          onChange={({ target }) =>
            replaceWith(`“${target.selectedOptions[0].text}”`, parseQuery(target.value))
          }
        >
          <option value="" disabled>
            Start from an example…
          </option>
          {EXAMPLES.map(({ label, query }) => (
            <option key={label} value={query}>
              {label}
            </option>
          ))}
        </select>
        <SpaceForm query={query} />
        <OutlookForm query={query} curves={candidates.map(({ curve }) => curve)} />
      </form>
      <div className={styles.results}>
        <section className={`panel ${styles.chart}`} aria-label="Pareto plot" aria-busy={running}>
          <Toolbar query={query} />
          <header>
            <Key
              legend={legend}
              published={table.rows.some((row) => row.published && hasAxes(row, query.x, query.y))}
            />
            <div className={styles.progress} data-testid="sweep-progress">
              {!refusal && <Progress evaluations={evaluations} total={candidates.length} />}
              <button disabled={running || points.length === 0} onClick={saveCsv}>
                Download CSV
              </button>
            </div>
          </header>
          {[problem ?? [], absencesOf(points, unrun)].flat().map((text) => (
            <p key={text} className="problem" role="alert">
              {text}
            </p>
          ))}
          <ClockConflict query={query} />
          <Plot
            table={table}
            query={query}
            legend={legend}
            emptiness={
              running
                ? 'Simulating…'
                : points.length === 0
                  ? 'Nothing to plot.'
                  : 'No point passes the filters and has both of these figures.'
            }
          />
          <Notes table={table} query={query} total={candidates.length} omissions={omissions} />
        </section>
        {table.rows.length > 0 && <PointTable table={table} legend={legend} />}
        <Efficiency exponents={query.exponents} onChange={(exponents) => change({ exponents })} />
      </div>
    </main>
  );
}
