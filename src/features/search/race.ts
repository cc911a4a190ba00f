// The search on screen: its worker, its pace, and what it has reported.
import type { Landmarks, RaceProgress, Search } from '../../../sim-engine/studies';
import { keepFinds, keptFinds } from './outcomes';
import type { Searcher } from './searcher.worker';
import { Thread } from '../../session/workers/thread';
import { Store } from '../../ui/store';
import { reducedMotion } from '../../ui/theme';

/** Here `finds` holds all of them. */
interface RaceState extends RaceProgress {
  search?: Search;
  /** Empty until the machines are built. */
  landmarks: Landmarks[];
  status: 'reopening' | 'running' | 'stopped' | 'finished' | 'failed';
  problem?: string;
}

/** Most is gained in the first steps, so they go slowly enough to watch: each stride is a share of those before. */
const [STRIDE_SHARE, LONGEST_STRIDE] = [1 / 12, 500];
const STRIDE_MS = 40;
/** Dragging a slider should not start a worker for each value on the way. */
const SETTLE_MS = 150;

const FRESH = { step: 0, finds: [], tried: [], landmarks: [], problem: undefined };

export const race = new Store<RaceState>({ ...FRESH, status: 'stopped' });

let worker: Thread<Searcher> | undefined;
let startTimer: number | undefined;
let wake: (() => void) | undefined;

const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

async function drive(own: Thread<Searcher>, search: Search, kept?: string): Promise<void> {
  const landmarks = await own.call((remote) => remote.prepare(search));
  const restored = kept && (await own.call((remote) => remote.restore(kept)));
  if (worker !== own) return;
  if (restored) {
    race.set({ landmarks, finds: restored, step: search.steps, status: 'finished' });
    return dismissWorker();
  }
  race.set({ landmarks, ...(kept && { status: 'running' }) });
  for (let step = 0; step < search.steps;) {
    const stride = Math.min(LONGEST_STRIDE, 1 + Math.floor(step * STRIDE_SHARE));
    const [progress] = await Promise.all([
      own.call((remote) => remote.advance(stride)),
      pause(reducedMotion.matches ? 0 : STRIDE_MS),
    ]);
    // A stride that was under way at Stop is held back, so that the screen stands still at once.
    while (worker === own && race.get().status === 'stopped') {
      await new Promise<void>((resume) => (wake = resume));
    }
    if (worker !== own) return;
    step = progress.step;
    const { finds } = race.get();
    race.set({
      ...progress,
      finds: progress.finds.length > 0 ? [...finds, ...progress.finds] : finds,
    });
  }
  keepFinds(search, race.get().finds);
  race.set({ status: 'finished', tried: [] });
  dismissWorker();
}

function dismissWorker(): void {
  clearTimeout(startTimer);
  worker?.end();
  worker = undefined;
  wake?.();
}

/** With the `kept` finds of an earlier race, it is not run again. */
export function startRace(search: Search, kept?: string): void {
  dismissWorker();
  race.set({ ...FRESH, search, status: kept ? 'reopening' : 'running' });
  startTimer = window.setTimeout(() => {
    const own = (worker = new Thread<Searcher>(
      'search',
      new Worker(new URL('./searcher.worker.ts', import.meta.url), { type: 'module' }),
    ));
    drive(own, search, kept).catch(({ message }: Error) => {
      if (worker !== own) return;
      dismissWorker();
      race.set({ status: 'failed', problem: message });
    });
  }, SETTLE_MS);
}

export function stopRace(): void {
  if (race.get().status === 'running') race.set({ status: 'stopped' });
}

export function resumeRace(): void {
  race.set({ status: 'running' });
  wake?.();
}

/** The same search as before is taken up where it was, so that Back from Explore loses nothing. */
export function showRace(search: Search): void {
  const { search: before, status } = race.get();
  if (JSON.stringify(before) !== JSON.stringify(search) || status === 'failed')
    startRace(search, keptFinds(search));
}
