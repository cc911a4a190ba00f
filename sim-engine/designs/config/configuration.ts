// A configuration is everything that a person chooses. This file is its stored form.
import * as z from 'zod/mini';
import { InputError } from '../../base';
import { sameName, splitPoint, type JobText } from '../../math';
import type { Plan } from '../../compile';
import type { Values } from '../design';
import { HEADER, parseJson, validateFile } from './json';
import { ownSchema, type Own } from './own';
import { targetSchema, type Target } from './target';

/** A file with nothing that version 2 added is written as version 1. */
export const CONFIGURATION_HEADER = { format: 'ladderscope', version: 1 } as const;
const FORMAT = {
  name: CONFIGURATION_HEADER.format,
  version: 2,
  what: 'The configuration',
  kind: 'a Ladderscope configuration',
};
export const MAX_CONFIGURATION_BYTES = 1_000_000;
/** More than a program memory holds, with the copies between memories. */
const MAX_SAVED_OPERATIONS = 10_000;

export interface Choice {
  design: string;
  curve?: string;
  /** A parameter that is left out takes its default. */
  parameters?: Values;
  /** The curve, formulas, machine, units or algorithm that a person brought to the design. */
  own?: Own;
}

export type SettledChoice = Choice & Required<Pick<Choice, 'curve' | 'parameters'>>;

/** All that decides the machine and the program, without the inputs, the target or the schedules. */
export function choiceIn<T extends Choice>({
  design,
  curve,
  parameters,
  own,
}: T): Pick<T, 'design' | 'curve' | 'parameters'> & Choice {
  return { design, curve, parameters, ...(own && { own }) };
}

/** Schedules apply only to the choice that they were made for; after any edit they are ignored. */
export interface Schedules {
  for: Choice;
  /** A block that is left out is searched for. */
  blocks: Record<string, Plan>;
}

export interface Configuration extends Choice, JobText {
  target?: Target;
  /** Assembly text that runs in place of the design's program. */
  program?: string;
  schedules?: Schedules;
}

const planSchema = z
  .array(
    z.tuple([
      z.string(),
      z.string(),
      z.int().check(z.minimum(0), z.maximum(1_000_000)),
      z.optional(z.int()),
    ]),
  )
  .check(z.maxLength(MAX_SAVED_OPERATIONS));

export const parametersSchema = z.record(
  z.string(),
  z.union([z.string(), z.number()], 'it must be a number or a string'),
);

const choiceSchema = z.strictObject({
  design: z.string(),
  curve: z.optional(z.string()),
  parameters: z.optional(parametersSchema),
  own: z.optional(ownSchema),
});

export const schedulesSchema = z.strictObject({
  for: choiceSchema,
  blocks: z.record(z.string(), planSchema),
});

/** By coordinate, or in one string as `--point` takes it. */
export const pointSchema = z.union(
  [z.record(z.string(), z.string()), z.string()],
  'it must be an object of coordinates, each a string, or one string',
);

export const inputsSchema = z.record(z.string(), z.string());

const bodySchema = z.strictObject({
  ...HEADER,
  ...choiceSchema.shape,
  scalar: z.optional(z.string()),
  point: z.optional(pointSchema),
  task: z.optional(z.string()),
  inputs: z.optional(inputsSchema),
  target: z.optional(targetSchema),
  program: z.optional(z.string()),
  schedules: z.optional(schedulesSchema),
  view: z.optional(z.record(z.string(), z.string())),
});

/** The moment that the app showed: its screen, and the fields that a link has for the rest. */
export type SavedView = Record<string, string>;

export interface Saved {
  configuration: Configuration;
  view?: SavedView;
}

/** The task is a parameter, which a file, a link or a command may also give by itself. */
export function naming<T extends Choice>(choice: T, task?: string): T {
  if (task === undefined) return choice;
  const named = choice.parameters?.task ?? task;
  if (!sameName(String(named), task))
    throw new InputError(`task is given twice: ${task} and ${named}.`, 'task');
  return { ...choice, parameters: { ...choice.parameters, task } };
}

/** A signature's key is kept as the scalar, so that all that guards a scalar guards it. */
export function keyAsScalar<T>({ scalar, inputs }: { scalar?: T; inputs?: Record<string, T> }): {
  scalar?: T;
  inputs?: Record<string, T>;
} {
  if (!inputs) return { scalar };
  const [key, others] = [true, false].map((isKey) =>
    Object.entries(inputs).filter(([name]) => sameName(name, 'key') === isKey),
  );
  if (key.length + Number(scalar !== undefined) > 1)
    throw new InputError('The key is the scalar. Give only one of them.', 'scalar');
  return { scalar: key[0]?.[1] ?? scalar, inputs: Object.fromEntries(others) };
}

export function validateSaved(json: unknown): Saved {
  const { scalar, point, task, inputs, target, program, schedules, view, ...rest } = validateFile(
    FORMAT,
    bodySchema,
    json,
  );
  const configuration = {
    ...naming(choiceIn(rest), task),
    ...keyAsScalar({ scalar, inputs }),
    point: typeof point === 'string' ? splitPoint(point) : point,
    target,
    program,
    schedules,
  };
  return { configuration, view };
}

export const parseSaved = (bytes: Uint8Array): Saved =>
  validateSaved(parseJson(bytes, FORMAT.what, MAX_CONFIGURATION_BYTES));

export const parseConfiguration = (bytes: Uint8Array): Configuration =>
  parseSaved(bytes).configuration;

export function storedForm({ configuration, view }: Saved): object {
  const { own, inputs, target } = configuration;
  return {
    ...CONFIGURATION_HEADER,
    ...((view ?? inputs ?? target?.tasks ?? own?.units ?? own?.algorithm ?? own?.curve?.d) && {
      version: FORMAT.version,
      view,
    }),
    ...configuration,
  };
}

export function formatConfiguration(configuration: Configuration, view?: SavedView): string {
  const stored = storedForm({ configuration, view });
  // One line for each scheduled operation keeps the file short and its diffs readable.
  const folded = JSON.stringify(stored, null, 2).replace(
    /\[\n\s+(".*"),\n\s+(".*"),\n\s+(\d+)(?:(,)\n\s+( \d+))?\n\s+\]/g,
    '[$1, $2, $3$4$5]',
  );
  return `${folded}\n`;
}

/** A file name without its ending. */
export function fileStem({ design, curve }: Choice): string {
  return `${design}-${curve}`;
}
