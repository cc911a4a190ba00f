import type { ReactElement } from 'react';
import { PARALLELISM_LEVELS, type ParallelismLevel } from '../../../sim-engine/designs';

export const CONSTANT_TIME = 'The same cycles for every scalar.';

export function ConstantTimeTag(): ReactElement {
  return (
    <span className="tag constant-time" title={CONSTANT_TIME}>
      constant time
    </span>
  );
}

/** `levels` says how a design is parallel at each level that it uses. */
export function LevelTags({
  levels,
}: {
  levels: Partial<Record<ParallelismLevel, string>>;
}): ReactElement {
  return (
    <p className="levels">
      {Object.entries(levels).map(([level, how]) => (
        <span className="tag" key={level} title={`Parallel at this level: ${how}`}>
          {PARALLELISM_LEVELS[level as ParallelismLevel].name.toLowerCase()}
        </span>
      ))}
    </p>
  );
}
