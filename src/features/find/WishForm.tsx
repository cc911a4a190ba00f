import type { ReactElement } from 'react';
import {
  CURVES,
  describeField,
  findCurve,
  TASKS,
  tasksOn,
  type TaskName,
} from '../../../sim-engine/math';
import { BOARDS, FAMILY_NAMES } from '../../../sim-engine/hardware';
import {
  familyFor,
  LIMIT_NAMES,
  LIMITS,
  parseLimit,
  type Limits,
  type Wish,
} from '../../../sim-engine/studies';
import { tell } from '../../session/notices';
import { Entry } from '../../ui/Entry';
import { Field } from '../../ui/Field';
import styles from './Find.module.css';
import { change } from './use-wish';

export function WishForm({ wish }: { wish: Wish }): ReactElement {
  const { curve, task, limits, fixed } = wish;
  const limit = (more: Limits): void => change({ limits: { ...limits, ...more } });
  const changeCurve = (id: string): void => {
    const stays = tasksOn(findCurve(id)).includes(task);
    change({ curve: id, task: stays ? task : 'multiply' });
    if (!stays) tell(`${TASKS[task].label} is not done on ${id}, so the task is now k·P.`);
  };
  const pinned = Object.entries(fixed).map((each) => each.join(' = '));
  return (
    <aside className={styles.wish} aria-label="What you need">
      <Field id="find-curve" label="Curve">
        <select id="find-curve" value={curve} onChange={({ target }) => changeCurve(target.value)}>
          {CURVES.map(({ id, field }) => (
            <option key={id} value={id}>
              {id}, {field.kind === 'prime' ? `${field.bits} bits` : describeField(field)}
            </option>
          ))}
        </select>
      </Field>
      <Field id="find-task" label="Task">
        <select
          id="find-task"
          value={task}
          onChange={({ target }) => change({ task: target.value as TaskName })}
        >
          {tasksOn(findCurve(curve)).map((name) => (
            <option key={name} value={name}>
              {TASKS[name].label}
            </option>
          ))}
        </select>
      </Field>
      <Field id="find-board" label="Board" help="The core must fit it, with its interface.">
        <select
          id="find-board"
          value={limits.board ?? ''}
          onChange={({ target }) => limit({ board: target.value || undefined })}
        >
          <option value="">Any</option>
          {BOARDS.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <fieldset>
        <legend>At most</legend>
        {LIMITS.map((name) => (
          <Entry
            key={name}
            label={name === 'cycles' ? 'Cycles' : LIMIT_NAMES[name]}
            value={limits[name]?.toLocaleString('en-US') ?? ''}
            placeholder="any number"
            onEnter={(text) => limit({ [name]: text ? parseLimit(name, text) : undefined })}
          />
        ))}
        <p>In {FAMILY_NAMES[familyFor(limits)]} cells</p>
      </fieldset>
      {pinned.length > 0 && (
        <p>
          Only cores with {pinned.join(', ')}.
          <button className="link" onClick={() => change({ fixed: {} })}>
            Take any
          </button>
        </p>
      )}
    </aside>
  );
}
