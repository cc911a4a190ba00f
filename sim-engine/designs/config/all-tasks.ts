// One core for every task of its curve.
import { InputError } from '../../base';
import { tasksOn, type Job, type TaskName } from '../../math';
import type { Inputs, Needs } from '../../model';
import { taskOfText } from '../../algorithms';
import { firstFit, isConstantTime, link, SELECTOR } from '../../compile';
import { factsOf, verifies } from '../programs';
import type { Configuration } from './configuration';
import { saferChoice } from './for-hardware';
import { tidyOwn } from './own';
import { finished, PATIENCE, type Processor } from './processor';
import { resolve, withTask } from './resolve';

/** More than the inputs, outputs and constants of any curve's tasks. */
const HOST_SLOTS = 16;

/** Why its tasks cannot be put into one image, if they cannot. */
export function whyOneTask({
  machine,
  system,
  firmware,
  curve,
  configuration,
}: Processor): string | undefined {
  if (tasksOn(curve).length < 2) return `${curve.id} has only one task.`;
  if (configuration.program !== undefined) return 'A program in assembly does only one task.';
  if (machine.host ?? firmware ?? system?.kind === 'multi-core')
    return 'Here the host decides the task, so the hardware is the same for all. Export each task for its driver.';
  return undefined;
}

function choiceFor({ configuration, job, image }: Processor, task: TaskName): Configuration {
  const chosen = job.task ?? 'multiply';
  if (task === chosen) return configuration;
  const { algorithm, formulas, ...own } = configuration.own ?? {};
  const isShared = !verifies(task) && (taskOfText(algorithm ?? '') ?? 'multiply') === 'multiply';
  const moved = withTask(
    { ...configuration, own: tidyOwn({ ...own, ...(isShared && { algorithm, formulas }) }) },
    task,
  );
  // A shifter that recodes windows cannot also hold two scalars.
  const hasWindows = image.instructions.some(({ opens }) => opens?.digit && opens.digit !== 'bit');
  if (!verifies(task)) return saferChoice(moved)?.configuration ?? moved;
  return hasWindows
    ? { ...moved, parameters: { ...moved.parameters, algorithm: 'in-turn' } }
    : moved;
}

/** The processor that is exported: itself, unless its target asks for all tasks. */
export function withAllTasks(processor: Processor): Processor {
  const { configuration, curve } = processor;
  if (!configuration.target?.tasks || processor.tasks) return processor;
  const obstacle = whyOneTask(processor);
  if (obstacle) throw new InputError(obstacle, 'tasks');
  const tasks = tasksOn(curve);
  const choices = tasks.map((task) => choiceFor(processor, task));
  const needs: Needs = Object.assign({}, ...choices.map((choice) => resolve(choice).program.needs));
  const builds = choices.map((choice) => resolve(choice, needs));
  const patience = PATIENCE[builds[0].values.schedule as keyof typeof PATIENCE];
  const programs = builds.map(({ program }, i) => ({
    program,
    plans: choices[i] === configuration ? configuration.schedules.blocks : undefined,
  }));
  const linked = firstFit(builds[0].machine, HOST_SLOTS, (machine) => ({
    ...link(machine, factsOf(machine, curve), programs, patience),
    plans: {},
  }));
  const { machine, parts } = linked;
  if (parts.some((part, i) => !verifies(tasks[i]) && !isConstantTime(part)))
    throw new InputError(
      'A core for all tasks handles keys, so its algorithm must be constant-time.',
      'tasks',
    );
  return {
    ...processor,
    machine,
    image: finished(machine, linked.image, builds[0].values),
    warm: false,
    tasks,
  };
}

export const tasksOf = ({ tasks, job }: Processor): TaskName[] => tasks ?? [job.task ?? 'multiply'];

/** What a host writes for a job. A core for several tasks ignores the other tasks' inputs. */
export function hostInputs({ tasks, image }: Processor, job: Job): Inputs {
  if (!tasks) return job;
  const zeros = Object.fromEntries(image.inputs.map(({ name }) => [name, 0n]));
  return { ...zeros, ...job, [SELECTOR]: BigInt(tasks.indexOf(job.task ?? 'multiply')) };
}

/** It is constant-time. Of a core for all tasks, that is said of those that have a secret. */
export const isSteady = ({ tasks, image }: Processor): boolean => !!tasks || isConstantTime(image);

/** Its time tells nothing of a secret. A verification's may vary, since it has none. */
export const guardsSecrets = (processor: Processor): boolean =>
  isSteady(processor) || verifies(tasksOf(processor)[0]);
