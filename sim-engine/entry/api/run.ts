// Runs jobs on the simulator, on a model of the RTL, or on both.
import { CheckError } from '../../base';
import { referenceResult, type Job } from '../../math';
import type { Case, Processor } from '../../designs';
import { requireRightAlgorithm, runStream, type Core, type Outcome } from '../../simulate';
import { describeDifference, finish, hardwareOf, type RtlEngine } from '../../hardware';
import type { Engine, RunReport } from './public';
import { caseRunner, type CheckedRun, type RunOptions } from './report';

export const ENGINES: readonly Engine[] = ['sim', 'rtl', 'lockstep'];

export type CaseRun = CheckedRun & { name: string };

/** Where the WebAssembly comes from. */
export interface Platform {
  loadCore(): Promise<Core>;
  findModel(processor: Processor): Promise<{ bytes: BufferSource; engine: RtlEngine }>;
}

async function startEngine(
  platform: Platform,
  core: Core,
  processor: Processor,
  engine: Engine,
): Promise<{ execute(job: Job): Outcome; rtlEngine?: RtlEngine }> {
  requireRightAlgorithm(core, processor);
  // Only its RTL can tell whether a unit whose time varies is done in time.
  const mayOverrun =
    !processor.noHardware && processor.machine.units.some(({ own }) => own?.module?.early);
  if (engine === 'sim' && !mayOverrun) return { execute: (job) => core.run(processor, job) };
  const { bytes, engine: rtlEngine } = await platform.findModel(processor);
  const bench = await hardwareOf(processor).load(bytes, core);
  const alone = (job: Job): Outcome => {
    // The simulator stops a written program that never ends; the RTL would run it for ever.
    if (processor.image.lines) core.run(processor, job);
    return bench.run(job);
  };
  const inLockstep = (job: Job): Outcome => {
    const { difference } = finish(bench.lockstep(job));
    if (difference) throw new CheckError(describeDifference(difference));
    return core.run(processor, job);
  };
  return { execute: engine === 'rtl' ? alone : inLockstep, rtlEngine };
}

function streamReport(core: Core, processor: Processor): RunReport['stream'] {
  const { jobs, cycles, throughput, latency } = runStream(core, processor);
  return {
    jobs: jobs.length,
    cycles,
    jobsPerSecond: throughput,
    meanLatencyMicroseconds: latency / processor.clockMHz,
  };
}

/** The processor's own job, held to the reference, and its stream if it has one. */
export async function runJob(
  platform: Platform,
  processor: Processor,
  options: RunOptions,
): Promise<CheckedRun> {
  const { curve, job, system } = processor;
  const core = await platform.loadCore();
  const { execute, rtlEngine } = await startEngine(platform, core, processor, options.engine);
  const run = caseRunner(processor, execute, { ...options, rtlEngine });
  const { report, verdict } = run({ job, expected: referenceResult(curve, job) });
  return { report: { ...report, stream: system && streamReport(core, processor) }, verdict };
}

/** Each case is one job, and not the head of a stream. */
export async function runCases(
  platform: Platform,
  processor: Processor,
  cases: Case[],
  options: RunOptions,
): Promise<CaseRun[]> {
  const single = { ...processor, system: processor.system && { ...processor.system, jobs: 1 } };
  const { execute, rtlEngine } = await startEngine(
    platform,
    await platform.loadCore(),
    single,
    options.engine,
  );
  const run = caseRunner(single, execute, { ...options, rtlEngine });
  return cases.map((each) => ({ name: each.name, ...run(each) }));
}
