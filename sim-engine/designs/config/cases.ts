// What a vector file of any format comes to.
import { InputError } from '../../base';
import type { Curve, Job, Notation, Result, TaskName } from '../../math';

const MAX_CASES = 1_000_000;

export interface Case {
  name: string;
  job: Job;
  /** Only the coordinates that it has are compared. */
  expected?: Result;
}

/** The cases of one curve. */
export interface CaseSet {
  curve?: string;
  /** As the file counts them. */
  size: number;
  /** Checks every case before any is run. */
  cases(curve: Curve, notation: Notation, task?: TaskName): Case[];
}

export function refuseTooManyCases(count: number): void {
  if (count > MAX_CASES)
    throw new InputError(
      `The vector file has more than ${MAX_CASES.toLocaleString('en-US')} cases.`,
    );
}
