// The two checks of the run that the summary describes: against the reference arithmetic, and against its own RTL.
import { proxy } from 'comlink';
import { modelOf, sameResult } from '../../sim-engine/math';
import type { LockstepVerdict, RtlEngine, ToolProgress } from '../../sim-engine/hardware';
import { withChecker } from './workers/clients';
import type { Recording } from './recording';
import { Store } from '../ui/store';

export type RtlCheck =
  | { state: 'waiting' | 'unasked' | 'cancelled' | 'none' }
  | { state: 'compiling'; progress: ToolProgress }
  | { state: 'running'; fraction: number }
  /** With `compiles`, the host could build a Verilator model to judge it again. */
  | {
      state: 'done';
      verdict: LockstepVerdict & { agreement: string };
      engine: RtlEngine;
      compiles: boolean;
    }
  | { state: 'failed'; message: string };

export interface Checks {
  /** The run that they are of. */
  subject?: Recording;
  /** Present while a screen has put another run in the explored one's place: what that is. */
  standIn?: string;
  reference: 'waiting' | 'agrees' | 'differs' | 'refused' | 'failed';
  rtl: RtlCheck;
}

/** Long enough that dragging a slider does not start a check at every notch. */
const SETTLE_MS = 400;
const ON_HOST: ToolProgress = {
  stage: 'synthesise',
  doing: 'Your local server is running Verilator and clang',
};

export const checks = new Store<Checks>({ reference: 'waiting', rtl: { state: 'waiting' } });

let explored: Recording | undefined;
let attempt: AbortController | undefined;
let timer: number | undefined;

/** With `onHost`, the local server builds a Verilator model first. */
export async function checkRtl(onHost = false): Promise<void> {
  const { processor } = checks.get().subject!;
  attempt?.abort();
  const mine = (attempt = new AbortController());
  const { signal } = mine;
  const report = (rtl: RtlCheck): void => void (signal.aborted || checks.set({ rtl }));
  try {
    if (onHost) {
      report({ state: 'compiling', progress: ON_HOST });
      await withChecker((remote) => remote.askHost(processor));
    }
    const { prepareModel } = await import('./rtl-model');
    const engine = await prepareModel(processor, {
      signal,
      progress: (progress) => report({ state: 'compiling', progress }),
    });
    signal.throwIfAborted();
    report({ state: 'running', fraction: 0 });
    const progress = proxy((fraction: number) => report({ state: 'running', fraction }));
    const verdict = await withChecker((remote) => remote.lockstep(processor, progress));
    const { compiles } = await withChecker((remote) => remote.availability(processor));
    if (verdict) report({ state: 'done', verdict, engine, compiles });
  } catch (error) {
    report({ state: 'failed', message: (error as Error).message });
  }
  // Progress travels on a channel of its own, and may arrive after the verdict.
  mine.abort();
}

export function cancelRtl(): void {
  attempt?.abort();
  if (checks.get().rtl.state === 'running')
    withChecker((remote) => remote.cancel()).catch(() => {});
  checks.set({ rtl: { state: 'cancelled' } });
}

async function runChecks(recording: Recording, asked = false): Promise<void> {
  const { processor, outcome } = recording;
  const { curve, job } = processor;
  const isSubject = (): boolean => recording === checks.get().subject;
  const report = (change: Partial<Checks>): void => void (isSubject() && checks.set(change));
  try {
    const expected = await withChecker(async (remote) => await remote.reference({ curve, job }));
    const isRefused = outcome.result === 'refused';
    const isRight =
      sameResult(expected, outcome.result) || (isRefused && modelOf(curve).beyondFormulas);
    report({ reference: isRight ? (isRefused ? 'refused' : 'agrees') : 'differs' });
    if (processor.noHardware) return;
    const { engine } = await withChecker((remote) => remote.availability(processor));
    // A person's own module is never taken on trust.
    const begins =
      engine ||
      asked ||
      processor.configuration.own?.units ||
      (await (await import('./workers/yosys')).hasYosys());
    if (!begins) report({ rtl: { state: 'unasked' } });
    else if (isSubject()) await checkRtl();
  } catch (error) {
    if (checks.get().reference === 'waiting') report({ reference: 'failed' });
    report({ rtl: { state: 'failed', message: (error as Error).message } });
  }
}

/** After a failure, which may have come before either check. */
export function retryChecks(): void {
  const { subject, reference } = checks.get();
  if (reference === 'failed') check(subject);
  else void runChecks(subject!, true);
}

/** The RTL is checked unasked, unless that would first download Yosys. */
function check(subject: Recording | undefined): void {
  cancelRtl();
  checks.set({
    subject,
    reference: 'waiting',
    rtl: { state: subject?.processor.noHardware ? 'none' : 'waiting' },
  });
  clearTimeout(timer);
  if (subject) timer = window.setTimeout(() => void runChecks(subject), SETTLE_MS);
}

export function startChecks(recording: Recording): void {
  explored = recording;
  if (!checks.get().standIn) check(recording);
}

/** Turns the summary and the checks to another run, which may still be on its way, or back. */
export function setStandIn(standIn?: string, recording?: Recording): void {
  const subject = standIn ? recording : explored;
  checks.set({ standIn });
  if (subject !== checks.get().subject) check(subject);
}
