// The rules of a machine whose units are chained within a cycle.
import { operandsOf, placementName, valueName, type Task } from '../../compile';
import type { Draft, Exercise } from './exercise';
import type { Findings, Violation } from './findings';
import { Wiring } from './wiring';

export function judgeChained(exercise: Exercise, draft: Draft): Findings {
  const { machine, graph } = exercise;
  const { inputs, tasks } = graph;
  const stepOf = new Map(draft.map(({ value }, step) => [value, step]));
  const producers = draft.map((step) => operandsOf(graph, step).map((value) => stepOf.get(value)));
  const nameOf = (step: number): string => placementName(graph, draft[step]);
  const violations: Violation[] = [];
  draft.forEach(({ value, start }, step) => {
    const { after, operands, opcode } = tasks[value - inputs.length];
    for (const earlier of new Set(after.map((task) => inputs.length + task))) {
      const [other, name] = [stepOf.get(earlier), valueName(graph, earlier)];
      const read = operands.includes(earlier);
      if (other === undefined) {
        if (read)
          violations.push({
            kind: 'unplaced',
            step,
            message: `${nameOf(step)} needs ${name}, which is not placed yet.`,
          });
      } else if (draft[other].start > start) {
        const why = read
          ? `needs ${name}, which is not computed until`
          : opcode === 'load'
            ? `must enter the shifter after ${name}, which does so in`
            : `overwrites a value that ${name} still reads in`;
        const message = `${nameOf(step)} ${why} cycle ${draft[other].start}.`;
        violations.push({
          kind: read || opcode === 'load' ? 'operand' : 'overwrite',
          step,
          other,
          message,
        });
      }
    }
  });

  const order = [...draft.keys()].sort(
    (a, b) => draft[a].start - draft[b].start || draft[a].option.unit - draft[b].option.unit,
  );
  const isKept = (step: number): boolean => {
    const { value, start } = draft[step];
    const laterReader = (task: Task, i: number): boolean =>
      task.operands.includes(value) && draft[stepOf.get(inputs.length + i) ?? -1]?.start !== start;
    return tasks[value - inputs.length].output !== undefined || tasks.some(laterReader);
  };
  const wiring = new Wiring(exercise, draft, producers);
  for (const start of new Set(order.map((step) => draft[step].start))) {
    const members: number[] = [];
    for (const step of order.filter((each) => draft[each].start === start)) {
      const { unit } = draft[step].option;
      const other = members.find((each) => draft[each].option.unit === unit);
      if (other === undefined) members.push(step);
      else {
        const message = `${nameOf(step)} needs ${machine.units[unit].name} in cycle ${start}, but ${nameOf(other)} has it.`;
        violations.push({ kind: 'unit', step, other, message });
      }
    }
    violations.push(...wiring.violations(members, members.filter(isKept)));
  }
  return { violations, producers, copies: [], order };
}
