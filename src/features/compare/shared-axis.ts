// What a cursor finds along the axis that several runs share.
import { spanAt, stepFrom, type Span } from '../../../sim-engine/simulate';
import {
  axisExtent,
  cycleAt,
  nextStop,
  positionOf,
  wholeCycleAt,
  type AxisPosition,
  type Comparison,
} from '../../../sim-engine/studies';
import type { Recording } from '../../session/recording';
import type { Axis, Playhead, PlayheadState } from '../../session/timeline/playhead';
import { lengthOf, type Scale } from '../../session/timeline/window';

export type Compared = Recording & AxisPosition;

/** A comparison together with its runs. */
export interface Shown extends Comparison {
  runs: Compared[];
}

/** At the usual speed. It is set by the window since cycles and time have no speed in common. */
const SECONDS_ACROSS = 12;
const EMPTY: Scale = { extent: { from: 0, to: 0 }, cycle: 1, whole: true };

export function scaleOf({ runs, axis }: Shown): Scale {
  return {
    extent: axisExtent(runs),
    cycle: 1 / Math.max(...runs.map(({ rate }) => rate)),
    whole: axis === 'cycles',
  };
}

/** The iterations that the runs are in, of those that are running. */
function iterationsAt(runs: Compared[], at: number): Span {
  const running = runs.filter((each) => {
    const cycle = wholeCycleAt(each, at);
    return cycle >= 0 && cycle <= each.run.cycles;
  });
  if (running.length === 0) return { from: at, to: at };
  return axisExtent(running, (each) => spanAt(each.outline.iterations, wholeCycleAt(each, at)));
}

function edgesIn(each: Compared, { from, to }: Span): number[] {
  return each.run
    .between(cycleAt(each, from), cycleAt(each, to))
    .flatMap(({ start, end }) => [positionOf(each, start), positionOf(each, end)]);
}

/** A step by iteration or by phase follows the first run. Any other stops for every run. */
export function sharedAxis(playhead: () => Playhead<PlayheadState & { shown?: Shown }>): Axis {
  const runs = (): Compared[] => playhead().get().shown?.runs ?? [];
  return {
    scale() {
      const { shown } = playhead().get();
      return shown ? scaleOf(shown) : EMPTY;
    },
    iterationAt: (at) => iterationsAt(runs(), at),
    edgesIn: (span) => [runs().flatMap((each) => edgesIn(each, span))],
    step(direction, stride = 'operation') {
      const { cursor } = playhead().get();
      if (stride === 'cycle' || stride === 'operation')
        return playhead().jump(nextStop(runs(), cursor, stride, direction));
      const [first] = runs();
      const from = { cycle: wholeCycleAt(first, cursor) };
      const { cycle } = stepFrom(first.run, first.outline, from, stride, direction);
      playhead().jump(positionOf(first, cycle));
    },
    speeds: [0.125, 0.25, 0.5, 1, 2, 4, 8, 16],
    velocity() {
      const { speed, window } = playhead().get();
      return (speed * lengthOf(window)) / SECONDS_ACROSS;
    },
  };
}
