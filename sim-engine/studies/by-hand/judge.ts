// All that is wrong with a draft, all that it lacks, and its plan once it is whole and right.
import { InputError, memoise } from '../../base';
import { compile, formulaOrder, toPlan, type Plan, type TaskGraph, type Work } from '../../compile';
import { judgeChained } from './chained-rules';
import { followData } from './data-rules';
import { endOf, type Draft, type Exercise } from './exercise';
import type { Findings } from './findings';
import { assignRegisters } from './register-rules';
import { bookResources } from './resource-rules';

export interface Judgement extends Findings {
  /** The tasks that are not placed. */
  missing: Work[];
  /** The block's length as it stands. */
  cycles: number;
}

const orderOf = memoise((graph: TaskGraph) => formulaOrder(graph));

function judgeTimed(exercise: Exercise, draft: Draft): Findings {
  const { graph } = exercise;
  const data = followData(exercise, draft);
  const formula = orderOf(graph);
  // Within a cycle, a pair's first goes before its second, and a reader before what overwrites.
  const keys = draft.map(({ start, option, value }, step) => [
    start,
    Number(option.table.part?.startsWith('follow') ?? false),
    Number(data.finals.has(step)),
    formula.indexOf(value - graph.inputs.length),
  ]);
  const order = [...draft.keys()].sort(
    (a, b) => keys[a].map((key, i) => key - keys[b][i]).find(Boolean) ?? 0,
  );
  const violations = [...data.violations, ...bookResources(exercise, draft, order, data)];
  const producers = data.sources.map((sources) => sources.map((source) => source?.step));
  // How long a value needs its register is not defined while it is read too early, or not at all.
  const scarce = graph.registers !== undefined && violations.length === 0;
  return {
    producers,
    copies: data.copies,
    ...(scarce ? assignRegisters(exercise, draft, order, data) : { violations, order }),
  };
}

/** Quick enough to follow a drag. */
export function judgeSchedule(exercise: Exercise, draft: Draft): Judgement {
  const { machine, graph } = exercise;
  const rules = machine.sequencer.issue === 'chained' ? judgeChained : judgeTimed;
  const findings = rules(exercise, draft);
  const placed = new Set(draft.flatMap(({ value, routing }) => (routing ? [] : value)));
  // An operand that is used twice is at fault once.
  const distinct = new Map(
    findings.violations.map((each) => [`${each.step} ${each.message}`, each]),
  );
  return {
    ...findings,
    violations: [...distinct.values()].sort((a, b) => draft[a.step!].start - draft[b.step!].start),
    missing: graph.tasks
      .map((_, task) => ({ value: graph.inputs.length + task, routing: false }))
      .filter(({ value }) => !placed.has(value)),
    cycles: draft.length > 0 ? Math.max(...draft.map(endOf)) + machine.sequencer.fetch : 0,
  };
}

export interface ScheduleVerdict extends Judgement {
  /** Present if the draft is valid. */
  plan?: Plan;
}

/**
 * A draft that breaks no rule is also compiled, with the processor's other `plans`: its
 * temporaries must fit in the memory, and its instructions in the program's.
 */
export function verdictOn(
  exercise: Exercise,
  draft: Draft,
  plans: Record<string, Plan>,
): ScheduleVerdict {
  const { machine, program, graph, block } = exercise;
  const judgement = judgeSchedule(exercise, draft);
  const { violations, missing, copies, order } = judgement;
  if (violations.length + missing.length + copies.length > 0) return judgement;
  const plan = toPlan(
    machine,
    graph,
    order.map((step) => draft[step]),
  );
  try {
    compile(machine, program, { patience: 0, plans: { ...plans, [block.name]: plan } });
    return { ...judgement, plan };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...judgement, violations: [{ kind: 'room', message: error.message }] };
  }
}
