// Gives a configuration's own modules the findings that a machine is built from.
import { CheckError, InputError } from '../../base';
import type { Curve, Field } from '../../math';
import type { Resources } from '../../model';
import {
  findingsIn,
  modulesIn,
  withFindings,
  type Choice,
  type Findings,
  type ModuleUnit,
  type UnitSource,
} from '../../designs';
import { describeFailure } from './describe';
import type { Examination, Verdict } from './examine';

/** Each runs in a thread that can be stopped. */
export interface Examiner {
  examine(source: UnitSource, field: Field): Promise<Examination>;
  area(source: UnitSource, found: Findings, field: Field): Promise<Resources>;
}

export const UNIT_SECONDS: Record<keyof Examiner, number> = { examine: 60, area: 300 };

export const tooSlow = (work: keyof Examiner): InputError =>
  new InputError(
    `The unit was stopped after ${UNIT_SECONDS[work]} s of ${work === 'area' ? 'synthesis' : 'reading and testing'}. It is too large, or has a loop that does not end.`,
    'unit',
  );

export const sourceOf = ({
  files,
  top,
  parameters,
  roles,
  does,
  shift,
}: ModuleUnit): UnitSource => ({ files, top, parameters, roles, does, shift });

/** Throws an InputError if its ports could not be told. */
export function verdictOf({ question, verdict }: Examination, what: string): Verdict {
  if (verdict) return verdict;
  throw new InputError(`${what} is not understood yet. ${question}`, 'unit');
}

/** Throws a CheckError if the unit is wrong. */
export function requireRight(examination: Examination, what: string): Findings {
  const verdict = verdictOf(examination, what);
  if (verdict.failed) throw new CheckError(`${what} is not right. ${describeFailure(verdict)}`);
  return verdict.found;
}

interface Wants {
  /** Findings that are stored for a field are believed. */
  trusting?: boolean;
  area?: boolean;
}

export async function withUnitsExamined<T extends Pick<Choice, 'own'>>(
  examiner: Examiner,
  choice: T,
  curves: Curve[],
  wants: Wants = {},
): Promise<T> {
  for (const [which, unit] of modulesIn(choice)) {
    const source = sourceOf(unit);
    for (const { id, field } of curves) {
      const stored = findingsIn(unit, field);
      const found =
        (wants.trusting && stored) ||
        requireRight(await examiner.examine(source, field), `Your ${which}, on ${id},`);
      const area = wants.area
        ? (wants.trusting && stored?.area) || (await examiner.area(source, found, field))
        : stored?.area;
      choice = withFindings(choice, which, { ...found, area });
    }
  }
  return choice;
}
