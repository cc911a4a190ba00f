import type { ReactElement } from 'react';
import { whyOneTask, type Processor } from '../../../sim-engine/designs';
import { tasksOn } from '../../../sim-engine/math';
import type { TargetDraft } from './use-target';

/** A tick that came from another design stays in view, so that it can be taken off. */
export function AllTasks({
  processor,
  draft,
}: {
  processor: Processor;
  draft: TargetDraft;
}): ReactElement | null {
  const isTicked = draft.form.tasks !== '';
  if (!isTicked && whyOneTask(processor)) return null;
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={isTicked}
        onChange={({ target }) => draft.change({ tasks: target.checked ? 'all' : '' })}
      />
      All tasks in one bitstream: {tasksOn(processor.curve).join(', ')}
    </label>
  );
}
