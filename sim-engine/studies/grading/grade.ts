// One student's configuration, held to an assignment.
import { CheckError, InputError, quote } from '../../base';
import { sameResult, type Curve } from '../../math';
import { RESOURCES, type Resources } from '../../model';
import { isConstantTime } from '../../compile';
import {
  buildProcessor,
  findDesign,
  parseConfiguration,
  resolveChoice,
  type Configuration,
  type Processor,
} from '../../designs';
import type { Core } from '../../simulate';
import { estimateOf } from '../../hardware';
import type { Assignment, Budget } from './assignment';

export interface Grade extends Partial<Resources> {
  /** `wrong`: it ran, and failed a case. `refused`: it could not be run as this assignment asks. */
  status: 'pass' | 'over-budget' | 'wrong' | 'refused';
  design?: string;
  correct: boolean;
  casesRight?: number;
  /** Of the slowest case. A wrong design has none, so that it cannot lead a ranking. */
  cycles?: number;
  meanCycles?: number;
  /** Of a unit that was handed in. */
  latency?: number;
  interval?: number;
  area?: number;
  constantTime?: boolean;
  withinBudget?: boolean;
  note?: string;
}

type GradingCore = Pick<Core, 'run'>;
type GradeOutcome = ReturnType<Core['run']>;

const LIMITS = ['cycles', 'latency', 'area', ...RESOURCES] as const;

export const refusal = (note: string): Grade => ({ status: 'refused', correct: false, note });

/** A user's curve is named by a short hash, so its numbers are compared too. */
const sameCurve = (a: Curve, b: Curve): boolean =>
  a.id === b.id && a.field.modulus === b.field.modulus && a.a === b.a && a.b === b.b;

/** The file's own scalar, point and board play no part, and its curve must be the assignment's. */
function admit(assignment: Assignment, handedIn: Configuration): Configuration {
  const { curve, ownCurve, designs, forbid } = assignment;
  const { id } = findDesign(handedIn.design);
  if (!(id in designs))
    throw new InputError(`The assignment takes ${Object.keys(designs).join(', ')}, not ${id}.`);
  // Its timing and its area would be the student's own word.
  if (handedIn.own?.units) throw new InputError("The assignment takes no unit of one's own.");
  const brought = { ...handedIn.own, program: handedIn.program };
  // An algorithm holds formulas and is a program, so it would be a way round either rule.
  const barred = forbid.some((part) => part !== 'machine')
    ? [...forbid, 'algorithm' as const]
    : forbid;
  const forbidden = barred.find((part) => brought[part] !== undefined);
  if (forbidden) throw new InputError(`The assignment takes no ${forbidden} of one's own.`);
  const namesCurve = handedIn.curve !== undefined || handedIn.own?.curve !== undefined;
  const configuration = {
    ...handedIn,
    ...(!namesCurve && { curve: curve.id, own: { ...handedIn.own, curve: ownCurve } }),
    scalar: undefined,
    point: undefined,
    inputs: undefined,
    target: undefined,
  };
  const { design, curve: chosen, values, own } = resolveChoice(configuration);
  const settled = own?.machine ? design.settles!(own.machine) : [];
  if (!sameCurve(chosen, curve))
    throw new InputError(`It is for the curve ${chosen.id}; the assignment is on ${curve.id}.`);
  // The task comes first, since the other parameters depend on it.
  for (const [name, value] of Object.entries(designs[id])) {
    if (!(name in values))
      throw new InputError(
        `The assignment fixes ${name}, which ${settled.includes(name) ? 'a forked machine' : "an algorithm of one's own"} sets itself.`,
      );
    if (values[name] !== value)
      throw new InputError(`The assignment fixes ${name} at ${value}, not ${values[name]}.`);
  }
  return configuration;
}

/** A hazard ends the runs: an endless program would cost its whole limit again for every case. */
function runCases(
  core: GradingCore,
  processor: Processor,
  cases: Assignment['cases'],
): { outcomes: GradeOutcome[]; problem?: string } {
  const outcomes: GradeOutcome[] = [];
  let problem: string | undefined;
  for (const { name, job, expected } of cases) {
    try {
      const outcome = core.run(processor, job);
      if (sameResult(expected, outcome.result)) outcomes.push(outcome);
      else problem ??= `The result is wrong for ${quote(name)}.`;
    } catch (error) {
      if (!(error instanceof CheckError || error instanceof InputError)) throw error;
      return { outcomes, problem: `In ${quote(name)}: ${error.message}` };
    }
  }
  return { outcomes, problem };
}

function excesses(budget: Budget, figures: Partial<Grade>, checking = 0): string[] {
  const over = LIMITS.flatMap((name) => {
    const [limit, value] = [budget[name], figures[name]];
    if (limit === undefined) return [];
    if (value === undefined) return `Its ${name} cannot be held to the budget.`;
    const share =
      name === 'cycles' && checking > 0 ? ` Of those, ${checking} check the point.` : '';
    return value > limit ? `Over budget: ${name} ${value} > ${limit}.${share}` : [];
  });
  const varies = budget.constantTime && !figures.constantTime;
  return varies ? [...over, 'Its time depends on the scalar or the point.'] : over;
}

/** Of a unit that was handed in. They stand in for the machine's own. */
type UnitFigures = Required<Pick<Grade, 'latency' | 'interval' | 'constantTime'>> & {
  resources: Resources;
};

export function measure(
  core: GradingCore,
  assignment: Assignment,
  processor: Processor,
  unit?: UnitFigures,
): Grade {
  const { budget, weights, cases } = assignment;
  const { design } = processor.configuration;
  // Every case pays for its own precomputation.
  const { outcomes, problem } = runCases(core, { ...processor, warm: false }, cases);
  const cycles = outcomes.map((outcome) => outcome.cycles);
  const casesRight = cycles.length;
  if (problem) return { status: 'wrong', design, correct: false, casesRight, note: problem };

  const estimate = unit ?? estimateOf(processor);
  const resources = typeof estimate === 'string' ? undefined : estimate.resources;
  const area =
    resources && RESOURCES.reduce((sum, name) => sum + weights[name] * resources[name], 0);
  const figures = {
    cycles: Math.max(...cycles),
    meanCycles: Number((cycles.reduce((sum, each) => sum + each) / casesRight).toFixed(1)),
    area: area && Number(area.toPrecision(12)),
    ...resources,
    constantTime: unit?.constantTime ?? isConstantTime(processor.image),
    ...(unit && { latency: unit.latency, interval: unit.interval }),
  };
  const over = excesses(budget, figures, outcomes[cycles.indexOf(figures.cycles)].phases.check);
  const caveat =
    typeof estimate === 'string'
      ? estimate
      : !unit &&
        processor.machine.host &&
        'Its area leaves out the processor that runs its software.';
  return {
    status: over.length > 0 ? 'over-budget' : 'pass',
    design,
    correct: true,
    casesRight,
    ...figures,
    withinBudget: over.length === 0,
    note: [...over, caveat].filter(Boolean).join(' ') || undefined,
  };
}

export function gradeFile(core: GradingCore, assignment: Assignment, bytes: Uint8Array): Grade {
  try {
    return measure(core, assignment, buildProcessor(admit(assignment, parseConfiguration(bytes))));
  } catch (error) {
    if (error instanceof InputError || error instanceof CheckError) return refusal(error.message);
    throw error;
  }
}
