// The comparison on screen: its runs along their one axis, and the cursor and window on that.
import { READY_MADE, resolve, settle, type Choice } from '../../../sim-engine/designs';
import type { Span } from '../../../sim-engine/simulate';
import {
  axisExtent,
  holdAlike,
  place,
  USUAL,
  type AxisPosition,
  type Comparison,
  type ComparisonLink,
} from '../../../sim-engine/studies';
import { isRefusal } from '../../session/workers/thread';
import { record, type Recording } from '../../session/recording';
import { warn } from '../../session/notices';
import { Store } from '../../ui/store';

export type Compared = Recording & AxisPosition;

/** A comparison together with its runs. */
export interface Shown extends Comparison {
  runs: Compared[];
}

export interface ComparisonState {
  /** What the controls say. */
  comparison: Comparison;
  /** What the charts say: the same, unless runs are on their way. */
  shown?: Shown;
  working: boolean;
  /** Why the runs that are on their way have not come, through no fault of their designs. */
  stalled?: string;
  /** On the axis, as is the window. */
  cursor: number;
  window: Span;
  playing: boolean;
  /** How fast the cursor crosses the window, against the usual. */
  pace: number;
}

export const compared = new Store<ComparisonState>({
  comparison: { ...USUAL, ...READY_MADE[0].comparison },
  working: false,
  cursor: 0,
  window: { from: 0, to: 1 },
  playing: false,
  pace: 1,
});

const MARGIN = 0.012;
const NARROWEST_CYCLES = 2;

/** The runs of the designs on screen, so that an edit to one design simulates that one only. */
const recordings = new Map<string, Recording>();
let wanted: ComparisonLink | undefined;

/** Equal for choices that come to the same run. */
export function keyOf(choice: Choice): string {
  return JSON.stringify(settle(choice));
}

/** The nearest window that lies within the runs and is not too narrow to draw. */
export function windowWithin(runs: Compared[], from: number, length: number): Span {
  const whole = axisExtent(runs);
  const narrowest = NARROWEST_CYCLES / Math.max(...runs.map(({ rate }) => rate));
  const kept = Math.min(whole.to - whole.from, Math.max(narrowest, length));
  const start = Math.max(whole.from, Math.min(whole.to - kept, from));
  return { from: start, to: start + kept };
}

export function windowAround(runs: Compared[], { from, to }: Span): Span {
  return windowWithin(runs, from - MARGIN * (to - from), (1 + 2 * MARGIN) * (to - from));
}

function show({ comparison, cursor = 0, window }: ComparisonLink): void {
  const keys = comparison.designs.map(keyOf);
  const own = keys.map((key) => recordings.get(key)!);
  for (const key of recordings.keys()) if (!keys.includes(key)) recordings.delete(key);
  const runs = place(own, comparison.alignment, comparison.axis);
  const whole = axisExtent(runs);
  const opening =
    comparison.alignment.on === 'start' ? whole : axisExtent(runs, ({ pass }) => pass);
  compared.set({
    shown: { ...comparison, runs },
    working: false,
    cursor: Math.max(whole.from, Math.min(whole.to, cursor)),
    window: window
      ? windowWithin(runs, window.from, window.to - window.from)
      : windowAround(runs, opening),
  });
}

const missing = (): Choice | undefined =>
  wanted!.comparison.designs.find((choice) => !recordings.has(keyOf(choice)));

/** One design at a time, and always of the newest request, so that overtaken ones never start. */
async function simulate(): Promise<void> {
  for (let choice = missing(); choice; choice = missing()) {
    const key = keyOf(choice);
    try {
      recordings.set(key, await record(choice));
    } catch (error) {
      if (!wanted!.comparison.designs.map(keyOf).includes(key)) continue;
      const { message } = error as Error;
      if (!isRefusal(error as Error)) return compared.set({ stalled: message });
      const { shown, comparison } = compared.get();
      warn(message);
      return compared.set({ working: false, comparison: shown ?? comparison });
    }
  }
  show(wanted!);
}

/** Throws an InputError, and changes nothing, if a design cannot be built. */
export function request(link: ComparisonLink): void {
  const { designs: given, alike } = link.comparison;
  const designs = alike ? holdAlike(given) : given;
  for (const choice of designs) if (!recordings.has(keyOf(choice))) resolve(choice);
  const { working, stalled } = compared.get();
  wanted = { ...link, comparison: { ...link.comparison, designs } };
  compared.set({
    comparison: wanted.comparison,
    working: true,
    stalled: undefined,
    playing: false,
  });
  if (!working || stalled) void simulate();
}

export const retryComparison = (): void => request(wanted!);

export function currentComparisonLink(): ComparisonLink {
  const { comparison, shown, working, cursor, window } = compared.get();
  if (working) return wanted!;
  return shown ? { comparison, cursor, window } : { comparison };
}
