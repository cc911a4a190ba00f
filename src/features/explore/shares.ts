// How the panes share the room until a person moves the lines between them. All sizes are in rem.
import { totalHeight, type Track } from '../../../sim-engine/drawing';
import type { Size } from '../../ui/use-size';

/** The timeline's parts other than its lanes. */
const [TIMELINE_CHROME, POWER_LANE] = [6.75, 3.5];
const LEAST_UPPER = 12;

const clamp = (low: number, value: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** The diagram gets what it needs to be read, since lanes can scroll and it cannot. */
export function upperHeight(room: number, need: Size, tracks: Track[], power: boolean): number {
  const [least, wanted] = (['least', 'wanted'] as const).map(
    (which) => TIMELINE_CHROME + (power ? POWER_LANE : 0) + totalHeight(tracks, which) / 16,
  );
  const timeline = Math.max(least, clamp(0.48 * room, wanted, 0.645 * room));
  return clamp(LEAST_UPPER, Math.max(room - timeline, need.height), 0.6 * room);
}

export function diagramWidth(room: number, need: Size): number {
  return room - clamp(20, room - need.width, clamp(22.5, 0.34 * room, 32));
}
