// What a run of one job comes to: its report, and whether its result is right.
import { InputError } from '../../base';
import {
  bitLength,
  faultOf,
  formatInteger,
  formatPoint,
  formatResult,
  bytesToHex,
  modelOf,
  referenceResult,
  sameResult,
  taskOf,
  withoutSecrets,
  type Job,
  type Notation,
} from '../../math';
import { isConstantTime } from '../../compile';
import { signatureDer, type Case, type Processor } from '../../designs';
import type { Outcome } from '../../simulate';
import { secretBranches } from './algorithm';
import type { Engine, Numbers, RunReport } from './public';

export interface RunOptions {
  engine: Engine;
  rtlEngine?: RunReport['rtlEngine'];
  notation?: Notation;
}

export interface CheckedRun {
  report: RunReport;
  verdict: 'right' | 'WRONG' | 'unchecked';
}

const NOT_RUN: Outcome = { result: 'refused', cycles: 0, phases: {} };

export const notationOf = ({ bytes, decimal }: Numbers): Notation =>
  bytes ? 'bytes' : decimal ? 'decimal' : 'hex';

/** Only a case from a vector file has a name. */
export function caseRunner(
  { configuration, curve, clockMHz, image }: Processor,
  execute: (job: Job) => Outcome,
  { engine, rtlEngine, notation = 'hex' }: RunOptions,
): (each: Omit<Case, 'name'> & { name?: string }) => CheckedRun {
  const [constantTime, branches] = [isConstantTime(image), secretBranches(configuration)];
  return ({ name, job, expected }) => {
    // A file may hold invalid points on purpose. Any that fits the core's port is the core's to refuse.
    const tooWide =
      Object.values(job.point).some((each) => bitLength(each) > curve.field.bits) &&
      faultOf(curve, job.point);
    const { result, cycles, phases } = tooWide ? NOT_RUN : execute(job);
    const task = taskOf(job);
    const isUnforeseen = name === undefined || expected !== 'refused';
    if (
      result === 'refused' &&
      isUnforeseen &&
      !faultOf(curve, job.point) &&
      (modelOf(curve).beyondFormulas || referenceResult(curve, job) === 'refused')
    )
      throw new InputError(
        name === undefined ? task.refusal : `In ${JSON.stringify(name)}: ${task.refusal}`,
      );
    const report: RunReport = {
      design: configuration.design,
      curve: curve.id,
      engine,
      rtlEngine,
      task: job.task,
      scalar: task.scalar && formatInteger(job.scalar, curve.scalarBits, notation),
      point: task.point ? formatPoint(curve, job.point, notation) : undefined,
      inputs: withoutSecrets({ inputs: job.inputs }).inputs,
      result: formatResult(curve, result, notation) as RunReport['result'],
      der:
        typeof result === 'object' && 'r' in result ? bytesToHex(signatureDer(result)) : undefined,
      cycles,
      microseconds: cycles / clockMHz,
      phases,
      constantTime,
      secretBranches: branches,
    };
    const verdict =
      expected === undefined ? 'unchecked' : sameResult(expected, result) ? 'right' : 'WRONG';
    return { report, verdict };
  };
}
