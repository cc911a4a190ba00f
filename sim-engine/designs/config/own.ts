// What a person brings of their own to a design, as it is stored.
import * as z from 'zod/mini';
import { FORMULA_ROLES, ROLE_NAMES, systemId } from '../../algorithms';
import { validate } from './json';
import { blueprintSchema } from './stored-blueprint';
import { isModule, unitsSchema } from './stored-unit';

export const formulaSchema = z.strictObject({ coordinates: z.string(), text: z.string() });

export const curveSchema = z.strictObject({
  field: z.enum(['prime', 'binary']),
  modulus: z.string(),
  a: z.string(),
  /** A twisted Edwards curve has `d` in its place. */
  b: z.optional(z.string()),
  d: z.optional(z.string()),
  x: z.string(),
  y: z.string(),
  order: z.optional(z.string()),
});

export const ownSchema = z.strictObject({
  curve: z.optional(curveSchema),
  formulas: z.optional(z.partialRecord(z.enum(FORMULA_ROLES), formulaSchema)),
  machine: z.optional(blueprintSchema),
  units: z.optional(unitsSchema),
  /** Its text. */
  algorithm: z.optional(z.string()),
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
  const units = Object.entries(own.units ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  const whole = {
    ...own,
    units: units.length > 0 ? Object.fromEntries(units) : undefined,
    formulas: formulas.length > 0 ? Object.fromEntries(formulas) : undefined,
  };
  const text = JSON.stringify(
    validate(ownSchema, whole, 'Your own curve, formula, machine, unit or algorithm'),
  );
  return text === '{}' ? undefined : (JSON.parse(text) as Own);
}

/** "own doubling", "own machine". A curve shows in its id. */
export function describeOwn({ formulas, machine, units = {}, algorithm }: Own = {}): string[] {
  const parts = FORMULA_ROLES.flatMap((role) => (formulas?.[role] ? ROLE_NAMES[role] : []));
  const brought = Object.entries(units).map(([which, unit]) =>
    isModule(unit) ? which : `${which} (no RTL)`,
  );
  return [
    ...(algorithm === undefined ? [] : ['algorithm']),
    ...parts,
    ...(machine ? ['machine'] : []),
    ...brought,
  ].map((part) => `own ${part}`);
}
