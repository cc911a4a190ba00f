// The configuration on screen, and the making of its run.
import { briefly, type Configuration } from '../../sim-engine/designs';
import type { LinkView } from '../../sim-engine/studies';
import { Store } from '../ui/store';
import { startChecks } from './checks';
import { clearNotices, notices } from './notices';
import { judgeSchedules } from './own-schedule';
import { record, type Recording } from './recording';
import { carriedTo, show, view } from './view';
import { isRefusal } from './workers/thread';

interface Session {
  /** On Edit or Export, which tab. */
  tab: string;
  /** The last good one. Its run may still be on its way. */
  configuration?: Configuration;
  working: boolean;
  /** Why the run that is on its way has not come, through no fault of its configuration. */
  stalled?: string;
  /** The cycles of the run before the last edit, to show what the edit did. */
  cyclesBefore?: number;
}

interface Request {
  configuration: Configuration;
  /** Absent for an edit, which keeps the present view. */
  view?: LinkView;
  /** The edit goes on from the last, as the 6 of 16 does from the 1. */
  continues?: boolean;
  onShown?(): void;
  /** Given the configuration that is back in force. */
  onRefused?(lastGood?: Configuration): void;
}

export const session = new Store<Session>({ tab: '', working: false });

let wanted: Request | undefined;
let lastGood: Configuration | undefined;

/** The view that the run on its way is to open on. */
export const wantedView = (): LinkView | undefined => wanted?.view;

function accept(request: Request, recording: Recording): void {
  const before = view.get().recording;
  const [was, is] = [before?.processor, recording.processor];
  const comparable = !request.view && was?.curve.id === is.curve.id && was.job.task === is.job.task;
  show(recording, request.view ?? carriedTo(recording));
  const cycles = (request.continues && session.get().cyclesBefore) || before?.outcome.cycles;
  session.set({ working: false, cyclesBefore: comparable ? cycles : undefined });
  request.onShown?.();
  startChecks(recording);
  if (briefly(request.configuration).schedules)
    judgeSchedules(request.configuration, recording.processor);
}

/** A configuration that is refused gives way to the last good one. Any other stays, to be tried again. */
function fail(request: Request, error: Error): void {
  if (!isRefusal(error)) return session.set({ stalled: error.message });
  request.onRefused?.(lastGood);
  notices.set({ problem: error.message, news: undefined });
  session.set({ working: false, configuration: lastGood });
}

/** Simulates the newest request. Those that are overtaken while it works are never started. */
async function simulate(request: Request): Promise<void> {
  try {
    const recording = await record(request.configuration);
    if (wanted === request) accept(request, recording);
  } catch (error) {
    if (wanted === request) fail(request, error as Error);
  }
  if (wanted !== request) await simulate(wanted!);
}

export function submit(request: Request): void {
  const { working, stalled, configuration } = session.get();
  if (!working) lastGood = configuration;
  wanted =
    working && !request.view ? { ...wanted, ...request, continues: wanted!.continues } : request;
  session.set({ configuration: request.configuration, working: true, stalled: undefined });
  clearNotices();
  if (!working || stalled) void simulate(wanted);
}

export const retryRun = (): void => submit(wanted!);
