import type { ReactElement } from 'react';
import { sweptClock, type SweepQuery } from '../../../sim-engine/studies';
import { change } from './use-query';

/** The two ways out, when the clock is both swept and set for every point. */
export function ClockConflict({
  query: { space, clock },
}: {
  query: SweepQuery;
}): ReactElement | undefined {
  const name = sweptClock(space);
  if (!name || clock === 'paper') return undefined;
  const { [name]: values, ...vary } = space.vary;
  return (
    <div className="cluster not-in-figure">
      <button onClick={() => change({ clock: 'paper' })}>Use the swept clock</button>
      <button
        onClick={() =>
          change({ space: { ...space, vary } }, `The clock is no longer swept over ${values}.`)
        }
      >
        Stop sweeping it
      </button>
    </div>
  );
}
