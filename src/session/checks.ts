// The two checks of the run that the summary describes: against the reference arithmetic, and against its own RTL.
import { proxy } from 'comlink';
import { sameResult } from '../../sim-engine/math';
import type { LockstepVerdict } from '../../sim-engine/hardware';
import { withChecker } from './workers/clients';
import type { Recording } from './recording';
import { Store } from '../ui/store';

export type RtlCheck =
  | { state: 'waiting' | 'compilable' | 'absent' | 'compiling' | 'cancelled' | 'none' }
  | { state: 'running'; fraction: number }
  | { state: 'done'; verdict: LockstepVerdict & { agreement: string } }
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

export const checks = new Store<Checks>({ reference: 'waiting', rtl: { state: 'waiting' } });

let explored: Recording | undefined;
let attempt = 0;
let timer: number | undefined;

export async function checkRtl(): Promise<void> {
  const { processor } = checks.get().subject!;
  const mine = ++attempt;
  const report = (rtl: RtlCheck): void => void (mine === attempt && checks.set({ rtl }));
  const progress = proxy((fraction: number) => report({ state: 'running', fraction }));
  try {
    const ready = (await withChecker((remote) => remote.availability(processor))) === 'ready';
    report(ready ? { state: 'running', fraction: 0 } : { state: 'compiling' });
    const verdict = await withChecker((remote) => remote.lockstep(processor, progress));
    if (verdict) report({ state: 'done', verdict });
  } catch (error) {
    report({ state: 'failed', message: (error as Error).message });
  }
  // Progress travels on a channel of its own, and may arrive after the verdict.
  if (mine === attempt) attempt++;
}

export function cancelRtl(): void {
  const { state } = checks.get().rtl;
  attempt++;
  if (state === 'running' || state === 'compiling')
    withChecker((remote) => remote.cancel()).catch(() => {});
  checks.set({ rtl: { state: 'cancelled' } });
}

async function runChecks(recording: Recording, compile?: 'compile'): Promise<void> {
  const { processor, outcome } = recording;
  const { curve, job } = processor;
  const isSubject = (): boolean => recording === checks.get().subject;
  const report = (change: Partial<Checks>): void => void (isSubject() && checks.set(change));
  try {
    const expected = await withChecker(async (remote) => await remote.reference({ curve, job }));
    const verdict = sameResult(expected, outcome.result) ? 'agrees' : 'differs';
    report({ reference: outcome.result === 'refused' ? 'refused' : verdict });
    if (processor.noHardware) return;
    const state = await withChecker((remote) => remote.availability(processor));
    if (state === 'absent' || (state === 'compilable' && !compile)) report({ rtl: { state } });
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
  else void runChecks(subject!, 'compile');
}

/** A model that is at hand is checked unasked; one that needs compiling waits for a click. */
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
