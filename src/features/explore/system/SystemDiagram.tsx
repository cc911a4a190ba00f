// A system at the cursor's cycle: its many cores or hosts, their queue, and what they share.
import type { ReactElement } from 'react';
import type { SystemLane } from '../../../../sim-engine/model';
import { CLOCK_RATIO, intervalAt, queueAt } from '../../../../sim-engine/simulate';
import { isServed, JOB_STAGES } from '../../../../sim-engine/drawing';
import type { Recording } from '../../../session/recording';
import { useStore } from '../../../ui/store';
import { useCycle, view } from '../../../session/view';
import { DiagramFrame } from '../../../session/parts/DiagramFrame';
import { Icon } from '../../../ui/Icon';
import { useRem, useSize } from '../../../ui/use-size';
import styles from './SystemDiagram.module.css';

const MOST_SHOWN_IN_QUEUE = 18;
/** In rem. */
const NARROW = 32;
/** In pixels: the headings and margins, a row of parts, and what lies under those on a phone. */
const [TRIM, ROW, UNDER] = [40, 36, 150];

function Part({ lane, brief }: { lane: SystemLane; brief?: boolean }): ReactElement {
  const cycle = useCycle();
  const chosen = useStore(view, ({ job }) => job);
  const interval = intervalAt(lane, cycle);
  const doing = interval && (isServed(lane, interval) ? 'served' : JOB_STAGES[interval.stage].name);
  const marks = interval ? `kind-${JOB_STAGES[interval.stage].kind} ${styles.busy}` : '';
  return (
    <li
      className={`${styles.part} ${marks}`}
      data-selected={(interval && interval.job === chosen) || undefined}
      data-part={lane.kind}
      data-testid="unit"
      title={`${lane.name}: ${doing ?? 'idle'}`}
    >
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
  const [box, size] = useSize<HTMLDivElement>();
  const { width, height } = useRem(size);
  const narrow = width > 0 && width < NARROW;
  const fit = narrow ? styles.narrow : width > 56 && height > 24 ? styles.roomy : '';
  const brief = many.length > 12;
  const rows = Math.max(4, Math.ceil(many.length / columns));
  const least = { width: 600, height: TRIM + ROW * rows + (narrow ? UNDER : 0) };
  return (
    <DiagramFrame label="System" name="system diagram" least={least}>
      <div ref={box} className={`${styles.system} ${fit}`}>
        <div>
          <h2>
            {manyTitle} <span>{jobs.length - begun} jobs to come</span>
          </h2>
          <ul
            style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
            className={brief ? styles.brief : undefined}
          >
            {many.map((lane) => (
              <Part key={lane.name} lane={lane} brief={brief} />
            ))}
          </ul>
        </div>
        <Icon name="arrow" />
        <div className={styles.queue} data-part="queue">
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
        <div>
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
      </div>
    </DiagramFrame>
  );
}
