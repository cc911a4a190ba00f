// Runs of Yosys and nextpnr, one at a time. They go on when their screen is left, and last until
// the tab is closed.
import { proxy } from 'comlink';
import type { Configuration } from '../../../sim-engine/designs';
import {
  FIRST_STEP,
  type Goal,
  type Synthesis,
  type ToolProgress,
} from '../../../sim-engine/hardware';
import type { Synthesiser } from '../workers/synthesiser.worker';
import { Thread } from '../workers/thread';
import { Store, useStore } from '../../ui/store';

export interface Request {
  goal: Goal;
  configuration: Configuration;
}

type Status =
  | { state: 'queued' | 'cancelled' }
  | { state: 'running'; progress: ToolProgress; since: number }
  | { state: 'done'; synthesis: Synthesis; seconds: number }
  | { state: 'failed'; message: string };

export type SynthesisRun = Status & { request: Request; log: string[] };

/** A log may have megabytes. */
const KEPT_RUNS = 40;

const syntheses = new Store<{ runs: ReadonlyMap<string, SynthesisRun> }>({ runs: new Map() });
let worker: Thread<Synthesiser> | undefined;

/** The inputs are no part of the hardware. */
function keyOf({ goal, configuration }: Request): string {
  const noJob = { scalar: undefined, point: undefined, inputs: undefined };
  return JSON.stringify([goal, { ...configuration, ...noJob }]);
}

const runOf = (request: Request): SynthesisRun | undefined =>
  syntheses.get().runs.get(keyOf(request));

const firstIn = (state: Status['state']): SynthesisRun | undefined =>
  [...syntheses.get().runs.values()].find((run) => run.state === state);

function update(request: Request, status: Status, lines: string[] = []): void {
  const log = (runOf(request)?.log ?? []).concat(lines);
  const runs = new Map(syntheses.get().runs).set(keyOf(request), { ...status, request, log });
  syntheses.set({ runs });
}

function finish(request: Request, status: Status): void {
  if (runOf(request)?.state === 'running') {
    worker!.end();
    worker = undefined;
  }
  update(request, status);
  startNext();
}

function startNext(): void {
  const request = firstIn('queued')?.request;
  if (worker || !request) return;
  const own = (worker = new Thread<Synthesiser>(
    'synthesiser',
    new Worker(new URL('../workers/synthesiser.worker.ts', import.meta.url), { type: 'module' }),
  ));
  const since = performance.now();
  // Messages that were already on their way may arrive after a run has been cancelled.
  const report = (lines: string[], progress: ToolProgress): void => {
    if (worker === own) update(request, { state: 'running', progress, since }, lines);
  };
  const end = (status: Status): void => {
    if (worker === own) finish(request, status);
  };
  report([], FIRST_STEP);
  own
    .call((remote) => remote.reach(request.goal, request.configuration, proxy(report)))
    .then(
      (synthesis) => end({ state: 'done', synthesis, seconds: (performance.now() - since) / 1000 }),
      ({ message }: Error) => end({ state: 'failed', message }),
    );
}

export function startSynthesis(request: Request): void {
  const others = [...syntheses.get().runs].filter(([key]) => key !== keyOf(request));
  const kept = others.filter(
    ([, { state }], i) =>
      state === 'queued' || state === 'running' || others.length - i < KEPT_RUNS,
  );
  syntheses.set({ runs: new Map(kept) });
  update(request, { state: 'queued' });
  startNext();
}

export function cancelSynthesis(request: Request): void {
  finish(request, { state: 'cancelled' });
}

export function useSynthesis(request: Request): SynthesisRun | undefined {
  const key = keyOf(request);
  return useStore(syntheses, ({ runs }) => runs.get(key));
}

/** What a queued run is waiting for. */
export function useRunningRequest(): Request | undefined {
  return useStore(syntheses, () => firstIn('running')?.request);
}
