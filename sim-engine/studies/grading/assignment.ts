// What a lecturer fixes for a class. This file is its stored form. Version 2 adds `unit` and `task`.
import * as z from 'zod/mini';
import { InputError, quote } from '../../base';
import { findCurve, ownCurve, referenceResult, sameName, sameResult, type Curve } from '../../math';
import type { Resources } from '../../model';
import {
  DESIGNS,
  HEADER,
  ownSchema,
  parametersSchema,
  parseJson,
  parseValue,
  resolveCases,
  resolveChoice,
  naming,
  resolve,
  taskIn,
  sourceSchema,
  validateFile,
  vectorCase,
  type Case,
  type Design,
  type OwnCurve,
  type Values,
} from '../../designs';
import { DEFAULT_WEIGHTS } from '../sweep/rows';

export const MAX_ASSIGNMENT_BYTES = 1_000_000;
export const MAX_ASSIGNMENT_CASES = 1000;

const WHAT = 'The assignment';
const FORMAT = { name: 'ladderscope-assignment', version: 2, what: WHAT, kind: 'an assignment' };
const CURVE_RULE = 'it must be an id, or hold field, modulus, a, b, x and y, each as a string';

const amount = z.optional(z.number().check(z.minimum(0)));
const resources = { luts: amount, flipFlops: amount, dsps: amount, brams: amount };
const budgetSchema = z.strictObject({
  cycles: amount,
  latency: amount,
  area: amount,
  ...resources,
  constantTime: z.optional(z.boolean()),
});

const unitSchema = z.strictObject({
  which: z.string(),
  does: sourceSchema.shape.does,
  shift: sourceSchema.shape.shift,
});

const bodySchema = z.strictObject({
  ...HEADER,
  title: z.optional(z.string()),
  curve: z.union([z.string(), ownSchema.shape.curve.def.innerType], CURVE_RULE),
  unit: z.optional(unitSchema),
  task: z.optional(z.string()),
  forbid: z.optional(z.array(z.enum(['formulas', 'machine', 'program', 'algorithm']))),
  designs: z.optional(z.array(z.string()).check(z.minLength(1))),
  parameters: z.optional(parametersSchema),
  budget: z.optional(budgetSchema),
  weights: z.optional(z.strictObject(resources)),
  cases: z.array(vectorCase).check(z.minLength(1), z.maxLength(MAX_ASSIGNMENT_CASES)),
});

export type Budget = z.infer<typeof budgetSchema>;

/** Plain data, so that it can cross to a thread. */
export interface Assignment {
  curve: Curve;
  /** Its numbers, if it is the lecturer's own. */
  ownCurve?: OwnCurve;
  forbid: ('formulas' | 'machine' | 'program' | 'algorithm')[];
  /** The ids of those that may be handed in, each with the parameters that it must keep. */
  designs: Record<string, Values>;
  /** Present if what is handed in is a module, to take the place of these units of the one design. */
  unit?: z.infer<typeof unitSchema>;
  budget: Budget;
  weights: Resources;
  cases: Required<Case>[];
}

/** A parameter binds the designs that have it. One that none has is a mistake. */
function fixedValues(designs: Design[], curve: Curve, given: Values): Assignment['designs'] {
  const task = taskIn({ parameters: given });
  const fixed = Object.fromEntries(designs.map(({ id }): [string, Values] => [id, {}]));
  for (const [name, value] of Object.entries(given)) {
    const bound = designs.flatMap((design) =>
      design
        .parameters(curve, task)
        .filter((parameter) => sameName(parameter.name, name))
        .map((parameter) => ({ design, parameter })),
    );
    if (bound.length === 0)
      throw new InputError(`${WHAT} fixes ${quote(name)}, which none of its designs has.`);
    for (const { design, parameter } of bound)
      fixed[design.id][parameter.name] = parseValue(parameter, value);
  }
  return fixed;
}

/** A slip in the lecturer's own answers would fail a whole class, so they are checked too. */
function withAnswer(curve: Curve, { name, job, expected }: Case): Required<Case> {
  const reference = referenceResult(curve, job);
  if (expected !== undefined && !sameResult(reference, expected))
    throw new InputError(`${WHAT}'s own result for ${quote(name)} is wrong.`);
  return { name, job, expected: reference };
}

export function parseAssignment(bytes: Uint8Array): Assignment {
  const json = parseJson(bytes, WHAT, MAX_ASSIGNMENT_BYTES);
  const stored = validateFile(FORMAT, bodySchema, json);
  const own = typeof stored.curve === 'string' ? undefined : stored.curve;
  const curve = own ? ownCurve(own) : findCurve(stored.curve as string);
  const designs =
    stored.designs?.map(
      (design) => resolveChoice({ design, curve: curve.id, own: { curve: own } }).design,
    ) ?? DESIGNS.filter(({ curveKinds }) => curveKinds.includes(curve.kind));
  const asked = naming({ design: '', parameters: stored.parameters }, stored.task);
  const task = taskIn(asked);
  const fixed = fixedValues(designs, curve, { task, ...asked.parameters });
  const { unit } = stored;
  if (unit) {
    if (stored.designs?.length !== 1 || stored.forbid)
      throw new InputError(
        `${WHAT} asks for a unit, so it names the one design that takes it, and forbids nothing.`,
      );
    const [[design, parameters]] = Object.entries(fixed);
    resolve({
      design,
      curve: curve.id,
      parameters,
      own: { curve: own, units: { [unit.which]: { latency: 1 } } },
    });
  } else if (stored.budget?.latency !== undefined) {
    throw new InputError(`${WHAT} has a budget for latency, but asks for no unit.`);
  }
  return {
    curve,
    ownCurve: own,
    unit,
    forbid: stored.forbid ?? [],
    designs: fixed,
    budget: stored.budget ?? {},
    weights: { ...DEFAULT_WEIGHTS, ...stored.weights },
    cases: resolveCases(curve, { cases: stored.cases }, 'hex', task).map((each) =>
      withAnswer(curve, each),
    ),
  };
}
