import type { Machine, SystemRun } from '../../model';
import type { Processor } from '../../designs';
import type { Outcome } from '../core/host';
import type { Replay } from '../risc/replay';
import { activitiesOf, type Activities } from './activity';
import { Contents } from './contents';
import { outlineOf, type Outline } from './outline';
import { Run } from './run';
import type { Trace } from './trace';

/** A finished run, with the indexes that views and exports read it through. */
export interface Recording {
  processor: Processor;
  machine: Machine;
  outcome: Outcome;
  run: Run;
  outline: Outline;
  contents: Contents;
  activities: Activities;
  /** The stream of jobs through the system around the machine, if there is one. */
  system?: SystemRun;
  /** The instructions of a processor that runs software. */
  replay?: Replay;
}

/** One job on one core, or the stream of jobs through the system around it. Each has its own time. */
export const LEVELS = ['core', 'system'] as const;
export type Level = (typeof LEVELS)[number];

export function cyclesOf({ run, system }: Recording, level: Level): number {
  return (level === 'system' ? system! : run).cycles;
}

/** "saqib on c2tnb191v1". */
export function describeRun({ processor: { configuration } }: Recording): string {
  return `${configuration.design} on ${configuration.curve}`;
}

export function recordingOf({
  trace,
  ...known
}: Pick<Recording, 'processor' | 'outcome' | 'system' | 'replay'> & { trace: Trace }): Recording {
  const run = new Run(known.processor, trace);
  return {
    ...known,
    machine: known.processor.machine,
    run,
    outline: outlineOf(run),
    contents: new Contents(run),
    activities: activitiesOf(run),
  };
}
