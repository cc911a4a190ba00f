import { formatCount } from '../../../sim-engine/base';
import { describeRun } from '../../../sim-engine/simulate';
import { view } from '../view';

/** Under a saved figure of Explore: which run it shows, at which cycle, and where that comes from. */
export function captionOf(source = 'simulated'): string {
  const { recording, cursor } = view.get();
  return `${describeRun(recording!)}, cycle ${formatCount(Math.floor(cursor))}, ${source}`;
}
