import { useMemo, type ReactElement } from 'react';
import { InputError } from '../../../sim-engine/base';
import { EXAMPLES } from '../../../sim-engine/designs';
import {
  expand,
  formatCsv,
  hasAxes,
  parseQuery,
  recordsOf,
  tabulate,
  type Candidate,
  type SweepSpace,
} from '../../../sim-engine/studies';
import '../../ui/plot/axes.css';
import './sweep.css';
import { download } from '../../ui/download';
import { Efficiency } from './Efficiency';
import { Key } from './Key';
import { Notes } from './Notes';
import { OutlookForm } from './OutlookForm';
import { Plot } from './Plot';
import { PointTable } from './PointTable';
import { Progress } from './Progress';
import { legendOf } from '../../ui/plot/series';
import { SpaceForm } from './SpaceForm';
import { Toolbar } from './Toolbar';
import { useEvaluations } from './use-evaluations';
import { useQuery } from './use-query';

function tryToExpand(space: SweepSpace): { candidates: Candidate[]; refusal?: string } {
  try {
    return { candidates: expand(space) };
  } catch (error) {
    if (error instanceof InputError) return { candidates: [], refusal: error.message };
    throw error;
  }
}

export default function Sweep(): ReactElement {
  const { query, change } = useQuery();
  const { candidates, refusal } = useMemo(() => tryToExpand(query.space), [query.space]);
  const evaluations = useEvaluations(candidates, query.clock);
  const { points, running } = evaluations;
  const table = useMemo(() => tabulate(points, query), [points, query]);
  const legend = useMemo(() => legendOf(candidates), [candidates]);
  const problem = refusal ?? evaluations.problem;
  return (
    <main className="sweep">
      <h1 className="unseen">Sweep</h1>
      <form
        className="sweep-form"
        aria-label="What to sweep"
        onSubmit={(event) => event.preventDefault()}
      >
        <select
          aria-label="Examples"
          value=""
          onChange={({ target }) => change(parseQuery(target.value))}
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
        <SpaceForm space={query.space} onChange={(space) => change({ space })} />
        <OutlookForm query={query} curves={candidates.map(({ curve }) => curve)} change={change} />
      </form>
      <div className="sweep-results">
        <section className="panel sweep-chart" aria-label="Pareto plot" aria-busy={running}>
          <Toolbar query={query} change={change} />
          <header>
            <Key
              legend={legend}
              published={table.rows.some((row) => row.published && hasAxes(row, query.x, query.y))}
            />
            <div className="sweep-progress">
              {!refusal && <Progress evaluations={evaluations} total={candidates.length} />}
              <button
                disabled={running || points.length === 0}
                onClick={() => download('sweep.csv', formatCsv(recordsOf(table)), 'text/csv')}
              >
                Download CSV
              </button>
            </div>
          </header>
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          <Plot
            table={table}
            query={query}
            legend={legend}
            emptiness={
              running
                ? 'Simulating…'
                : refusal
                  ? 'Nothing to plot.'
                  : 'No point passes the filters and has both of these figures.'
            }
          />
          <Notes table={table} query={query} />
        </section>
        {table.rows.length > 0 && <PointTable table={table} legend={legend} />}
        <Efficiency exponents={query.exponents} onChange={(exponents) => change({ exponents })} />
      </div>
    </main>
  );
}
