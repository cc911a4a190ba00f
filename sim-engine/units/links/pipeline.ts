import type { Stage, Timing } from '../../model';

const MOST_STAGES = 4;

/**
 * Where operations overlap, each stretch of one interval holds one of them at a time, and so is a
 * stage. Of a deep pipeline the first and the last are named, and a few between.
 */
export function withStages(timing: Timing): Timing {
  const { latency, initiationInterval: interval } = timing;
  const count = Math.ceil(latency / interval);
  if (count === 1 || (latency === interval + 1 && interval > 1)) return timing;
  const shown = Math.min(count, MOST_STAGES);
  const stages = Array.from({ length: shown }, (_, i): Stage => {
    const stage = Math.round((i * (count - 1)) / (shown - 1));
    const from = stage * interval;
    return {
      kind: 'compute',
      name: `stage ${stage + 1}`,
      from,
      to: Math.min(latency, from + interval),
    };
  });
  return { ...timing, stages };
}
