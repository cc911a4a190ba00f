// The script that is running, or ran last, and its output. Both outlast a visit to another screen.
import { Allowance, MOST_OUTPUT, type Output, type OutputOf } from '../../../sim-engine/entry';
import { Store } from '../../ui/store';
import { Sandbox, type Report } from './sandbox';

export type Phase = 'idle' | 'starting' | 'running' | 'done' | 'failed' | 'stopped';

interface Execution {
  phase: Phase;
  /** Counts the runs. */
  serial: number;
  script?: { name: string; text: string };
  outputs: Output[];
  progress?: OutputOf<'progress'>;
}

/** More than an allowance of text, progress and figures comes to. A worker that goes on is ended. */
const MOST_REPORTS = 3 * MOST_OUTPUT.writes;

export const execution = new Store<Execution>({ phase: 'idle', serial: 0, outputs: [] });

export const isBusy = (phase: Phase): boolean => phase === 'starting' || phase === 'running';

let sandbox: Sandbox | undefined;
let allowance = new Allowance();
let reports = 0;
let outputs: Output[] = [];
let progress: Execution['progress'];
let frame: number | undefined;

function publish(change?: Partial<Execution>): void {
  if (frame !== undefined) cancelAnimationFrame(frame);
  frame = undefined;
  execution.set({ outputs: [...outputs], progress, ...change });
}

function add(output: Output): void {
  const last = outputs.at(-1);
  if (output.kind === 'progress') progress = output.done < output.of ? output : undefined;
  else if (output.kind === 'text' && last?.kind === 'text' && last.stream === output.stream)
    outputs[outputs.length - 1] = { ...last, text: last.text + output.text };
  else outputs.push(output);
  frame ??= requestAnimationFrame(() => publish());
}

function end(phase: Phase): void {
  sandbox?.close();
  sandbox = progress = undefined;
  publish({ phase });
}

function fail(reason: string): void {
  const message = `Python could not go on. ${reason.slice(0, 500)}`;
  outputs.push({ kind: 'error', message, traceback: '' });
  end('failed');
}

function hear(report: Report): void {
  if (++reports > MOST_REPORTS) return fail('The script flooded the page.');
  if (report.event === 'failed') return fail(report.reason);
  if (report.event === 'running') return publish({ phase: 'running' });
  if (report.event === 'output') return allowance.admit(report.output).forEach(add);
  progress = undefined;
  publish({ phase: outputs.some(({ kind }) => kind === 'error') ? 'failed' : 'done' });
}

/** Only a person's click or key calls this. */
export function runScript(script: { name: string; text: string }): void {
  const { phase, serial } = execution.get();
  if (isBusy(phase)) stopScript();
  [allowance, reports, outputs] = [new Allowance(), 0, []];
  publish({ phase: sandbox ? 'running' : 'starting', serial: serial + 1, script });
  (sandbox ??= new Sandbox(hear)).run(script.text);
}

export function stopScript(): void {
  end('stopped');
}
