// Runs jobs on one of the engines, and reports on each.
import { isConstantTime } from '../../compile/image';
import type { Processor } from '../../designs/config/processor';
import type { Case } from '../../designs/config/vector-file';
import type { Core } from '../../simulate/core/core';
import type { Outcome } from '../../simulate/core/host';
import { CheckError, InputError } from '../../base/errors';
import { hardwareOf } from '../../hardware/hardware-of';
import type { Engine, RunReport } from '../library/api';
import { describeDifference } from '../../hardware/lockstep/difference';
import { finish } from '../../hardware/lockstep/rtl-core';
import { sameResult } from '../../math/curve';
import { bitLength } from '../../math/integers';
import { faultOf, formatPoint, formatResult, REFUSAL, type Job } from '../../math/job';
import { referenceMultiply } from '../../math/models';
import { formatInteger, type Notation } from '../../math/notation';
import { runStream } from '../../simulate/system/stream';
import { findModel, loadCore } from './installation';

export const ENGINES: readonly Engine[] = ['sim', 'rtl', 'lockstep'];

const NOT_RUN: Outcome = { result: 'refused', cycles: 0, phases: {} };

interface Options {
  engine: Engine;
  notation?: Notation;
  /** The vector file that the cases came from. */
  vectors?: string;
}

export interface CaseRun {
  name: string;
  report: RunReport;
  verdict: 'right' | 'WRONG' | 'unchecked';
}

async function startEngine(
  engine: Engine,
  core: Core,
  processor: Processor,
): Promise<(job: Job) => Outcome> {
  if (engine === 'sim') return (job) => core.run(processor, job);
  const bench = await hardwareOf(processor).load(await findModel(processor), core);
  if (engine === 'rtl') {
    return (job) => {
      // The simulator stops a written program that never ends; the RTL would run it for ever.
      if (processor.image.lines) core.run(processor, job);
      return bench.run(job);
    };
  }
  return (job) => {
    const { difference } = finish(bench.lockstep(job));
    if (difference) throw new CheckError(describeDifference(difference));
    return core.run(processor, job);
  };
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

/** A configuration's own scalar and point, with the reference's answer. */
export function ownCase({ curve, job }: Processor): Case {
  return { name: 'the run', job, expected: referenceMultiply(curve, job.scalar, job.point) };
}

export async function runCases(
  processor: Processor,
  cases: Case[],
  { engine, notation = 'hex', vectors }: Options,
): Promise<CaseRun[]> {
  const { configuration, curve, clockMHz } = processor;
  const core = await loadCore();
  // Each case of a vector file is one job, and not the head of a stream.
  const system =
    processor.system && vectors !== undefined ? { ...processor.system, jobs: 1 } : processor.system;
  const execute = await startEngine(engine, core, { ...processor, system });
  const constantTime = isConstantTime(processor.image);
  return cases.map(({ name, job, expected }) => {
    // A file may hold invalid points on purpose. Any that fits the core's port is the core's to refuse.
    const tooWide =
      Object.values(job.point).some((each) => bitLength(each) > curve.field.bits) &&
      faultOf(curve, job.point);
    const { result, cycles, phases } = tooWide ? NOT_RUN : execute(job);
    if (result === 'refused' && !faultOf(curve, job.point))
      throw new InputError(vectors ? `In ${JSON.stringify(name)}: ${REFUSAL}` : REFUSAL);
    const report: RunReport = {
      design: configuration.design,
      curve: curve.id,
      engine,
      scalar: formatInteger(job.scalar, curve.scalarBits, notation),
      point: formatPoint(curve, job.point, notation),
      result: formatResult(curve, result, notation) as RunReport['result'],
      cycles,
      microseconds: cycles / clockMHz,
      phases,
      constantTime,
      stream: system && vectors === undefined ? streamReport(core, processor) : undefined,
    };
    const verdict =
      expected === undefined ? 'unchecked' : sameResult(expected, result) ? 'right' : 'WRONG';
    return { name, report, verdict };
  });
}
