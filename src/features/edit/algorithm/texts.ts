// The text that a configuration runs, and a configuration that runs another.
import { taskOfText, varyingBranches } from '../../../../sim-engine/algorithms';
import { unlessRefused } from '../../../../sim-engine/base';
import {
  resolve,
  taskIn,
  withAlgorithm,
  withTask,
  type Configuration,
} from '../../../../sim-engine/designs';
import { findTask } from '../../../../sim-engine/math';
import { withoutWriting } from '../../../session/settings/to-task';

/** A text for another task takes the run there, as the menu would. */
export function withText(configuration: Configuration, text: string): Configuration {
  const task = findTask(taskOfText(text) ?? taskIn(configuration));
  const isThere = task === taskIn(configuration);
  return withAlgorithm(
    isThere ? configuration : withTask(withoutWriting(configuration), task),
    text,
  );
}

/** The lines that branch on a secret, themselves or in what they call. Ours is read as if it were the person's. */
export function secretLines(configuration: Configuration, text: string): number[] {
  const isTheirs = configuration.own?.algorithm !== undefined;
  const program = unlessRefused(
    () =>
      resolve(isTheirs ? configuration : withAlgorithm(withoutWriting(configuration), text))
        .program,
  );
  return (program ? varyingBranches(program) : []).flatMap(
    ({ line, depends }) => (depends === 'secret' && line) || [],
  );
}
