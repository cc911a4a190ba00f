// A system at the cursor's cycle: its many cores or hosts, their queue, and what they share.
import type { ReactElement } from 'react';
import type { SystemLane } from '../../../../sim-engine/model';
import { CLOCK_RATIO, intervalAt, queueAt } from '../../../../sim-engine/simulate';
import { isServed, JOB_STAGES } from '../../../../sim-engine/drawing';
import type { Recording } from '../../../session/recording';
import { useStore } from '../../../ui/store';
import { useCycle, view } from '../../../session/view';
import { SaveFigure } from '../../../ui/figure/SaveFigure';
import { Icon } from '../../../ui/Icon';
import { captionOf } from '../../../session/timeline/caption';

const MOST_SHOWN_IN_QUEUE = 18;

function Part({ lane, brief }: { lane: SystemLane; brief?: boolean }): ReactElement {
  const cycle = useCycle();
  const chosen = useStore(view, ({ job }) => job);
  const interval = intervalAt(lane, cycle);
  const doing = interval && (isServed(lane, interval) ? 'served' : JOB_STAGES[interval.stage].name);
  const marks = interval
    ? `kind-${JOB_STAGES[interval.stage].kind} busy${interval.job === chosen ? ' selected' : ''}`
    : '';
  return (
    <li className={`part ${marks}`} data-testid="unit" title={`${lane.name}: ${doing ?? 'idle'}`}>
      <strong>{brief ? lane.name.replace(/^(.)\S* /, '$1') : lane.name}</strong>
      <span>{interval ? `job ${interval.job + 1}${brief ? '' : `, ${doing}`}` : 'idle'}</span>
      <i
        style={{
          scale: `${interval ? (cycle - interval.from + 1) / (interval.to - interval.from) : 0} 1`,
        }}
      />
    </li>
  );
}

export function SystemDiagram({
  recording: { system, processor },
}: {
  recording: Recording;
}): ReactElement {
  const { lanes, jobs } = system!;
  const cycle = useCycle();
  const { clockMHz, system: shape } = processor;
  const manyKind = shape!.kind === 'multi-core' ? 'core' : 'host';
  const many = lanes.filter(({ kind }) => kind === manyKind);
  const queue = queueAt(system!, cycle);
  const [begun, done] = (['from', 'to'] as const).map(
    (end) => jobs.filter((job) => job[end] <= cycle).length,
  );
  const [manyTitle, sharedTitle] =
    shape!.kind === 'multi-core'
      ? [`Cores, in turn · ${clockMHz} MHz`, `Shared · ${clockMHz / CLOCK_RATIO} MHz`]
      : ['Hosts', `Shared · link at ${shape!.interconnect.MHz} MHz`];
  const columns = Math.ceil(Math.sqrt(many.length * (many.length > 12 ? 1.1 : 0.7)));
  return (
    <section className="datapath system panel" aria-label="System">
      <div className="many">
        <h2>
          {manyTitle} <span>{jobs.length - begun} jobs to come</span>
        </h2>
        <ul
          style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
          className={many.length > 16 ? 'dense' : undefined}
        >
          {many.map((lane) => (
            <Part key={lane.name} lane={lane} brief={many.length > 12} />
          ))}
        </ul>
      </div>
      <Icon name="arrow" />
      <div className="queue">
        <h2>
          Queue <span>{queue.length}</span>
        </h2>
        <ol data-testid="words" className="kind-add" aria-label="Jobs in the queue">
          {queue.slice(0, MOST_SHOWN_IN_QUEUE).map((job) => (
            <li key={job}>{job + 1}</li>
          ))}
        </ol>
      </div>
      <Icon name="arrow" />
      <div className="shared">
        <h2>{sharedTitle}</h2>
        <ul>
          {lanes
            .filter(({ kind }) => kind !== manyKind)
            .map((lane) => (
              <Part key={lane.name} lane={lane} />
            ))}
        </ul>
        <p>
          <strong>{done}</strong> of {jobs.length} done
        </p>
      </div>
      <SaveFigure name="system diagram" caption={captionOf} corner />
    </section>
  );
}
