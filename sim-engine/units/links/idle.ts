import type { Unit } from '../../model';

/** The unit waits after each operation, as ours do where a paper states a longer latency. */
export function idling(unit: Unit, idle = 0): Unit {
  if (idle === 0) return unit;
  const timings = unit.timings.map((timing) => ({
    ...timing,
    latency: timing.latency + idle,
    initiationInterval: timing.initiationInterval + idle,
    stages: [
      ...timing.stages,
      { kind: 'idle' as const, from: timing.latency, to: timing.latency + idle },
    ],
  }));
  return { ...unit, timings };
}
