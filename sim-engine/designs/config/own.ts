// What a person brings of their own to a design, as it is stored.
import * as z from 'zod/mini';
import { FORMULA_ROLES, ROLE_NAMES, systemId } from '../../algorithms';
import { validate } from './json';
import { blueprintSchema } from './stored-blueprint';

export const formulaSchema = z.strictObject({ coordinates: z.string(), text: z.string() });

export const curveSchema = z.strictObject({
  field: z.enum(['prime', 'binary']),
  modulus: z.string(),
  a: z.string(),
  b: z.string(),
  x: z.string(),
  y: z.string(),
  order: z.optional(z.string()),
});

export const ownSchema = z.strictObject({
  curve: z.optional(curveSchema),
  formulas: z.optional(z.partialRecord(z.enum(FORMULA_ROLES), formulaSchema)),
  machine: z.optional(blueprintSchema),
});

export type Own = z.infer<typeof ownSchema>;
export type OwnFormula = z.infer<typeof formulaSchema>;
export type OwnCurve = z.infer<typeof curveSchema>;

/** Keys in the schema's order and nothing empty, so that equal things have equal JSON. */
export function tidyOwn(own?: Own): Own | undefined {
  if (!own) return undefined;
  const formulas = FORMULA_ROLES.flatMap((role) => {
    const formula = own.formulas?.[role];
    return formula ? [[role, { ...formula, coordinates: systemId(formula.coordinates) }]] : [];
  });
  const whole = {
    ...own,
    formulas: formulas.length > 0 ? Object.fromEntries(formulas) : undefined,
  };
  const text = JSON.stringify(validate(ownSchema, whole, 'Your own curve, formula or machine'));
  return text === '{}' ? undefined : (JSON.parse(text) as Own);
}

/** "own doubling", "own machine". A curve shows in its id. */
export function describeOwn({ formulas, machine }: Own = {}): string[] {
  const parts = FORMULA_ROLES.flatMap((role) => (formulas?.[role] ? ROLE_NAMES[role] : []));
  return [...parts, ...(machine ? ['machine'] : [])].map((part) => `own ${part}`);
}
