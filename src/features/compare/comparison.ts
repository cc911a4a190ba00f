// The comparison on screen: its runs along their one axis, and the cursor and window on that.
import { READY_MADE, resolve, settle } from '../../../sim-engine/designs';
import {
  axisExtent,
  holdAlike,
  LETTERS,
  place,
  savedSchedules,
  USUAL,
  type ComparedDesign,
  type Comparison,
  type ComparisonLink,
} from '../../../sim-engine/studies';
import type { Span } from '../../../sim-engine/simulate';
import { record, type Recording } from '../../session/recording';
import { Playhead, type PlayheadState } from '../../session/timeline/playhead';
import { clamp, lengthOf, windowAround, windowWithin } from '../../session/timeline/window';
import { isRefusal } from '../../session/workers/thread';
import { scaleOf, sharedAxis, type Shown } from './shared-axis';

/** Positions are on the shared axis. The speed is how fast the cursor crosses the window, against the usual. */
export interface ComparisonState extends PlayheadState {
  /** What the controls say. */
  comparison: Comparison;
  /** What the charts say: the same, unless runs are on their way. */
  shown?: Shown;
  working: boolean;
  /** Why the runs that are on their way have not come, through no fault of their designs. */
  stalled?: string;
  /** Why a design cannot run as it is set. */
  refusal?: string;
}

export const compared: Playhead<ComparisonState> = new Playhead<ComparisonState>(
  {
    comparison: { ...USUAL, ...READY_MADE[0].comparison },
    working: false,
    cursor: 0,
    window: { from: 0, to: 1 },
    measuring: false,
    playing: false,
    speed: 1,
  },
  sharedAxis(() => compared),
);

/** The runs of the designs on screen, so that an edit to one design simulates that one only. */
const recordings = new Map<string, Recording>();
let wanted: ComparisonLink | undefined;
let openingWindow: Span | undefined;

/** Equal for designs that come to the same run. */
export function keyOf(design: ComparedDesign): string {
  return JSON.stringify([settle(design), design.program, savedSchedules(design)?.blocks]);
}

function show({ comparison, cursor = 0, window, range }: ComparisonLink): void {
  const keys = comparison.designs.map(keyOf);
  const own = keys.map((key) => recordings.get(key)!);
  for (const key of recordings.keys()) if (!keys.includes(key)) recordings.delete(key);
  const runs = place(own, comparison.alignment, comparison.axis);
  const shown = { ...comparison, runs };
  const scale = scaleOf(shown);
  openingWindow = windowAround(
    scale,
    comparison.alignment.on === 'start' ? scale.extent : axisExtent(runs, ({ pass }) => pass),
  );
  compared.set({
    shown,
    working: false,
    cursor: clamp(cursor, scale.extent.from, scale.extent.to),
    window: window ? windowWithin(scale, window.from, lengthOf(window)) : openingWindow,
    range,
  });
}

const missing = (): ComparedDesign | undefined =>
  wanted!.comparison.designs.find((design) => !recordings.has(keyOf(design)));

/** One design at a time, and always of the newest request, so that overtaken ones never start. */
async function simulate(): Promise<void> {
  for (let design = missing(); design; design = missing()) {
    const key = keyOf(design);
    try {
      recordings.set(key, await record(design));
    } catch (error) {
      const index = wanted!.comparison.designs.map(keyOf).indexOf(key);
      if (index < 0) continue;
      const { message } = error as Error;
      if (!isRefusal(error as Error)) return compared.set({ stalled: message });
      const refusal = `Design ${LETTERS[index]}: ${message}`;
      return compared.set({ working: false, shown: undefined, playing: false, refusal });
    }
  }
  show(wanted!);
}

/** Throws an InputError, and changes nothing, if a design cannot be built. */
export function request(link: ComparisonLink): void {
  const { designs: given, alike } = link.comparison;
  const designs = alike ? holdAlike(given) : given;
  for (const design of designs) if (!recordings.has(keyOf(design))) resolve(design);
  const { working, stalled } = compared.get();
  wanted = { ...link, comparison: { ...link.comparison, designs } };
  compared.set({
    comparison: wanted.comparison,
    working: true,
    stalled: undefined,
    refusal: undefined,
    playing: false,
  });
  if (!working || stalled) void simulate();
}

export const retryComparison = (): void => request(wanted!);

export function currentComparisonLink(): ComparisonLink {
  const { comparison, shown, working, cursor, window, range } = compared.get();
  if (working) return wanted!;
  return shown ? { comparison, cursor: compared.restingAt(cursor), window, range } : { comparison };
}

/** Without the cursor and the window, where they are as the comparison opens. */
export function briefComparisonLink(): ComparisonLink {
  const { cursor, window, ...rest } = currentComparisonLink();
  return {
    ...rest,
    cursor: cursor || undefined,
    window: window === openingWindow ? undefined : window,
  };
}
