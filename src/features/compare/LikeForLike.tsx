// The switch that holds the curve, the task and the algorithm fixed across the designs.
import { useMemo, type ReactElement } from 'react';
import { TASKS, type TaskName } from '../../../sim-engine/math';
import { isConstantTime } from '../../../sim-engine/compile';
import { resolveChoice, taskIn } from '../../../sim-engine/designs';
import {
  ALGORITHM,
  algorithmParameterOf,
  commonAlgorithms,
  commonCurves,
  commonTasks,
  holdAlike,
  LETTERS,
  type ComparedDesign,
} from '../../../sim-engine/studies';
import { compared } from './comparison';
import { change, orTell } from './comparison-address';
import { useStore } from '../../ui/store';
import { Field } from '../../ui/Field';
import { CurveField } from './CurveField';
import styles from './DesignList.module.css';
import { listed } from './names';

interface Props {
  designs: ComparedDesign[];
  /** The designs that have no choice of algorithm, and whether theirs takes constant time, once known. */
  fixed: { letter: string; ladder?: boolean }[];
}

function Held({ designs, fixed }: Props): ReactElement {
  const curves = commonCurves(designs);
  const algorithms = useMemo(() => commonAlgorithms(designs), [designs]);
  const tasks = useMemo(() => commonTasks(designs), [designs]);
  const free = designs.find(algorithmParameterOf);
  const keeping = ([true, false] as const).flatMap((ladder) => {
    const own = fixed.filter((each) => each.ladder === ladder).map(({ letter }) => letter);
    if (own.length === 0) return [];
    const keep = own.length > 1 ? 'keep their' : 'keeps its';
    const kind = ladder ? 'which takes constant time' : 'which branches on its data';
    return `${listed(own)} ${keep} own algorithm, ${kind}.`;
  });
  return (
    <>
      {curves.length > 0 ? (
        <CurveField
          id="held-curve"
          label="Curve for all"
          curves={curves}
          value={resolveChoice(designs[0]).curve.id}
          onChange={(curve) => change({ designs: holdAlike(designs, { curve }) })}
        />
      ) : (
        <p className={styles.remark}>
          These designs have no curve in common, so each keeps its own.
        </p>
      )}
      {tasks.length > 1 && (
        <Field id="held-task" label="Task for all">
          <select
            id="held-task"
            value={taskIn(designs[0])}
            onChange={({ target }) =>
              orTell(() =>
                change({ designs: holdAlike(designs, { task: target.value as TaskName }) }),
              )
            }
          >
            {tasks.map((task) => (
              <option key={task} value={task}>
                {TASKS[task].label}
              </option>
            ))}
          </select>
        </Field>
      )}
      {tasks.length === 0 && (
        <p className={styles.remark}>
          These designs have no task in common, so each keeps its own.
        </p>
      )}
      {free && algorithms.length > 0 && (
        <Field
          id="held-algorithm"
          label={fixed.length ? 'Algorithm for the rest' : 'Algorithm for all'}
        >
          <select
            id="held-algorithm"
            value={resolveChoice(free).values[ALGORITHM]}
            onChange={({ target }) =>
              orTell(() => change({ designs: holdAlike(designs, { algorithm: target.value }) }))
            }
          >
            {algorithms.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </Field>
      )}
      {free && algorithms.length === 0 && (
        <p className={styles.remark}>
          These designs have no algorithm in common, so each keeps its own.
        </p>
      )}
      {keeping.length > 0 && <p className={styles.remark}>{keeping.join(' ')}</p>}
    </>
  );
}

export function LikeForLike(): ReactElement {
  const { designs, alike } = useStore(compared, (state) => state.comparison);
  const runs = useStore(compared, ({ shown, working }) => (working ? undefined : shown?.runs));
  const fixed = designs.flatMap((choice, i) =>
    algorithmParameterOf(choice)
      ? []
      : { letter: LETTERS[i], ladder: runs?.[i] && isConstantTime(runs[i].processor.image) },
  );
  // Those that can choose should follow one that cannot.
  const algorithm = fixed[0] && (fixed[0].ladder ? 'atomic-ladder' : 'binary');
  const toggle = (): void =>
    orTell(() =>
      change(
        alike ? { alike: false } : { alike: true, designs: holdAlike(designs, { algorithm }) },
      ),
    );
  return (
    <div className={styles.alike}>
      <label
        className="check"
        title="Hold the curve, the task and the algorithm fixed across the designs"
      >
        <input type="checkbox" role="switch" checked={alike} onChange={toggle} />
        Like for like
      </label>
      {alike && <Held designs={designs} fixed={fixed} />}
    </div>
  );
}
