// Every task, and a job for any of them from its stored form.
import { InputError, quote } from '../../base';
import { sameResult, type Curve, type Result } from '../curve';
import { sameName } from '../curves';
import { defaultScalar } from '../default-scalar';
import { bitLength, hexDigits, toHex, withoutSeparators } from '../integers';
import { formatPoint, parsePoint, parseScalar, type Job, type JobText } from '../job';
import { modelOf, referenceMultiply } from '../models';
import { ecdsaSign, ecdsaVerify } from './ecdsa';
import { ed25519Verify } from './ed25519';
import { TASK_NAMES, type TaskName } from './names';
import type { Task, TaskInput } from './task';

const multiply: Task = {
  label: 'Scalar multiplication',
  scalar: 'Scalar k',
  point: 'Point P',
  inputs: [],
  whyNot: () => undefined,
  example: (curve) => ({ scalar: defaultScalar(curve), point: curve.base }),
  reference: (curve, { scalar, point }) => referenceMultiply(curve, scalar, point),
  refusal:
    'A divisor on the way is outside the frequent case that the explicit formulas cover, so the core gives no result.',
};

const ecdh: Task = {
  ...multiply,
  label: 'Key exchange (ECDH)',
  scalar: 'Private key',
  point: 'The peer’s key',
  outputs: ['x'],
  whyNot: ({ kind }) =>
    kind === 'genus2'
      ? 'needs an elliptic curve'
      : kind === 'edwards'
        ? 'is done on curve25519, not on an Edwards curve'
        : undefined,
  reference(curve, { scalar, point }) {
    const { rfc7748 } = modelOf(curve);
    const isOutside =
      !rfc7748 &&
      curve.cofactor !== 1n &&
      referenceMultiply(curve, curve.order!, point) !== 'infinity';
    const product = referenceMultiply(curve, scalar, point);
    return isOutside || typeof product === 'string' || (rfc7748 && product.x === 0n)
      ? 'refused'
      : { x: product.x };
  },
  refusal:
    'There is no secret to share: the product is the neutral element, or the point is outside the base point’s subgroup.',
};

export const TASKS: Record<TaskName, Task> = {
  multiply,
  ecdh,
  'ecdsa-sign': ecdsaSign,
  'ecdsa-verify': ecdsaVerify,
  'ed25519-verify': ed25519Verify,
};

export const taskOf = ({ task = 'multiply' }: Pick<Job, 'task'>): Task => TASKS[task];

export const tasksOn = (curve: Curve): TaskName[] =>
  TASK_NAMES.filter((name) => !TASKS[name].whyNot(curve));

export function findTask(name: string): TaskName {
  const task = TASK_NAMES.find((each) => sameName(each, name));
  if (task) return task;
  throw new InputError(
    `There is no task ${quote(name)}. The tasks are ${TASK_NAMES.join(', ')}.`,
    'task',
  );
}

export function requireTask(task: TaskName, curve: Curve): void {
  const why = TASKS[task].whyNot(curve);
  if (why) throw new InputError(`${task} ${why}. It cannot run on ${curve.id}.`, 'task');
}

export const outputsOf = (curve: Curve, job: Pick<Job, 'task'>): string[] =>
  taskOf(job).outputs ?? modelOf(curve).coordinates;

export const referenceResult = (curve: Curve, job: Job): Result =>
  taskOf(job).reference(curve, job);

function storedInput(curve: Curve, { name, bytes }: TaskInput, text: string): string {
  const what = `The input ${name}`;
  if (!bytes) return toHex(BigInt(`0x${hexDigits(text, what, name)}`), bitLength(curve.order!));
  const [digits, [least, most]] = [withoutSeparators(text).toLowerCase(), bytes];
  const stray = /[^\da-f]/u.exec(digits)?.[0];
  if (stray) throw new InputError(`${what} is not hexadecimal: it contains ${quote(stray)}.`, name);
  if (digits.length % 2)
    throw new InputError(
      `${what} is a string of bytes, so it has an even number of digits, not ${digits.length}.`,
      name,
    );
  if (digits.length >= 2 * least && digits.length <= 2 * most) return digits;
  throw new InputError(
    `${what} must have ${least === most ? '' : `${least} to `}${most} bytes, not ${digits.length / 2}.`,
    name,
  );
}

/** What is left out is taken from the task's example. */
export function resolveJob(
  curve: Curve,
  { scalar, point, inputs = {} }: JobText,
  name: TaskName = 'multiply',
): Job {
  const task = TASKS[name];
  const example = task.example(curve);
  const given = Object.entries(inputs).map(([key, text]) => {
    const input = task.inputs.find((each) => sameName(each.name, key));
    if (input) return [input.name, storedInput(curve, input, text)];
    const known = task.inputs.map((each) => each.name).join(', ');
    throw new InputError(
      `The task ${name} has no input ${quote(key)}.${known && ` It has ${known}.`}`,
      'inputs',
    );
  });
  const job: Job = {
    scalar: scalar === undefined ? example.scalar : parseScalar(curve, scalar),
    point: point === undefined ? example.point : parsePoint(curve, point),
    ...(name !== 'multiply' && { task: name }),
    ...(example.inputs && { inputs: { ...example.inputs, ...Object.fromEntries(given) } }),
  };
  return { ...job, ...task.prepare?.(curve, job) };
}

/** A job as it is stored, with only what is not the example's. */
export function typedJob(curve: Curve, given: JobText, task: TaskName = 'multiply'): JobText {
  const [{ scalar, point, inputs = {} }, example] = [
    resolveJob(curve, given, task),
    TASKS[task].example(curve),
  ];
  const typed = Object.entries(inputs).filter(([name, text]) => text !== example.inputs![name]);
  return {
    scalar: scalar === example.scalar ? undefined : toHex(scalar, curve.scalarBits),
    point: sameResult(point, example.point) ? undefined : formatPoint(curve, point),
    ...(example.inputs && { inputs: typed.length > 0 ? Object.fromEntries(typed) : undefined }),
  };
}

/** Without the scalar and the nonce. */
export function withoutSecrets<T extends JobText>(job: T): T {
  const secrets = Object.values(TASKS).flatMap(({ inputs }) =>
    inputs.flatMap(({ name, secret }) => (secret ? name : [])),
  );
  const open = Object.entries(job.inputs ?? {}).filter(([name]) => !secrets.includes(name));
  return {
    ...job,
    scalar: undefined,
    ...(job.inputs && { inputs: open.length > 0 ? Object.fromEntries(open) : undefined }),
  };
}

export const hasSecrets = (job: JobText): boolean =>
  job.scalar !== undefined ||
  Object.keys(job.inputs ?? {}).length > Object.keys(withoutSecrets(job).inputs ?? {}).length;
