import type { ReactElement } from 'react';
import { TASKS, TASK_NAMES, type TaskName } from '../../../sim-engine/math';
import { curvesFor, resolveChoice, taskIn, type Configuration } from '../../../sim-engine/designs';
import { Field } from '../../ui/Field';
import { editOrTell, tellLoss } from '../session';
import { toTask } from './to-task';

/** Where a task goes that the curve on screen cannot do, if the design runs it. */
const USUAL_CURVE = 'P-256';

/** Nothing, for a design that has only one task. */
export function TaskField({
  configuration,
}: {
  configuration: Configuration;
}): ReactElement | null {
  const { design, curve } = resolveChoice(configuration);
  const others = curvesFor(configuration);
  const curves = [curve, ...others.filter(({ id }) => id === USUAL_CURVE), ...others];
  const homes = new Map(
    TASK_NAMES.flatMap((task) => {
      const home = curves.find((each) => !TASKS[task].whyNot(each));
      return home ? [[task, home] as const] : [];
    }),
  );
  if (homes.size < 2) return null;
  const change = (task: TaskName): void => {
    const next = toTask(configuration, task, homes.get(task)!);
    if (editOrTell(next)) tellLoss(configuration, next);
  };
  const { label, help } = design.parameters(curve).find(({ name }) => name === 'task')!;
  return (
    <Field id="parameter-task" label={label} help={help}>
      <select
        id="parameter-task"
        value={taskIn(configuration)}
        onChange={({ target }) => change(target.value as TaskName)}
      >
        {[...homes].map(([task, home]) => (
          <option key={task} value={task}>
            {TASKS[task].label}
            {home !== curve && `, on ${home.id}`}
          </option>
        ))}
      </select>
    </Field>
  );
}
