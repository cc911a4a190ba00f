// The X25519 step does not meet its bound, so an outside solver says whether a shorter one exists.
import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { blocksIn } from '../../sim-engine/model/program';
import { variableHomes } from '../../sim-engine/compile/compile';
import { selectTasks } from '../../sim-engine/compile/select';
import { resolve } from '../../sim-engine/designs/config/resolve';
import { reach, writtenMemories } from '../../sim-engine/model/machine';
import { claims } from '../../sim-engine/model/resources';
import { WITH_PYTHON } from '../support/python.js';
import { processorOf } from '../support/simulator';

const { machine, program } = resolve({ design: 'sasdrich-single' });
const step = blocksIn(program.phases).find(({ role }) => role === 'step')!;
const graph = selectTasks(machine, step, variableHomes(machine, program));

/** Each operation may take any table of any unit, and not only those that our compiler would try. */
function solve(counts: (resource: number) => boolean): number {
  const tasks = graph.tasks.map(({ opcode, operands, output }) => ({
    operands,
    homes: output?.homes ?? 0,
    ways: machine.units.flatMap((unit, index) =>
      unit.timings
        .filter((timing) => timing.opcode === opcode)
        .map((timing) => ({
          latency: timing.latency,
          claims: claims(machine, index, timing).filter(({ resource }) => counts(resource)),
          reads: timing.reads.map(({ link, from }) => ({
            from,
            memories: reach(machine, unit.links[link]),
          })),
          writesTo: writtenMemories(machine, unit, timing),
        })),
    ),
  }));
  const input = JSON.stringify({ inputs: graph.inputs.map(({ homes }) => homes), tasks });
  const options = { input, env: WITH_PYTHON, encoding: 'utf8' } as const;
  return Number(execFileSync('python3', ['tests/slow/shortest_schedule.py'], options));
}

const best = processorOf('sasdrich-single schedule=best').image.schedules.find(
  ({ name }) => name === step.name,
)!;

it('no X25519 step without copies is shorter than the best that we find', () => {
  expect(graph.tasks.map(({ opcode }) => opcode)).not.toContain('copy');
  expect(solve(() => true)).toBe(best.cycles);
});

it('without the ports the step would meet its bound', () => {
  expect(solve((resource) => resource < machine.units.length)).toBe(best.lowerBound);
});
