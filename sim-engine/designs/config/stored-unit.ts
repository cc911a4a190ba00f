// A person's own unit, as it is stored. Its names and constants go into Verilog and into scripts, so
// each has a strict form.
import * as z from 'zod/mini';
import { PORT_ROLES } from '../../model';

export const UNIT_LIMITS = { files: 32, characters: 200_000, latency: 50_000, shift: 4096 };

export const UNIT_FUNCTIONS = ['multiply', 'montgomery', 'square', 'add', 'subtract'] as const;
export type UnitFunction = (typeof UNIT_FUNCTIONS)[number];

export const IDENTIFIER = /^[A-Za-z_]\w{0,127}$/;
export const CONSTANT = /^(\d{1,10}|\d{1,4}'h[0-9a-f]{1,1100})$/;
export const FILE_NAME = /^\w[\w.-]{0,99}\.(s?vh?|vhdl?)$/i;

const identifier = z.string().check(z.regex(IDENTIFIER));
const fileName = z.string().check(z.regex(FILE_NAME));
const whole = (least: number, most: number): z.ZodMiniNumber<number> =>
  z.int().check(z.minimum(least), z.maximum(most));
const flag = z.optional(z.boolean());
const amount = z.optional(z.number().check(z.minimum(0)));
const parameters = z.record(identifier, z.string().check(z.regex(CONSTANT)));
const [latency, interval] = [whole(0, UNIT_LIMITS.latency), whole(1, 2 * UNIT_LIMITS.latency)];
const shift = z.optional(whole(0, UNIT_LIMITS.shift));

export const areaSchema = z.strictObject({
  luts: amount,
  flipFlops: amount,
  dsps: amount,
  brams: amount,
});

export const numbersSchema = z.strictObject({
  latency,
  interval: z.optional(interval),
  operations: z.optional(z.array(z.enum(['mul', 'sqr', 'add', 'sub'])).check(z.minLength(1))),
  area: z.optional(areaSchema),
});

/** What an examination found, in one field. */
const findingsSchema = z.strictObject({
  /** The field's kind and modulus. */
  field: z.string(),
  top: identifier,
  parameters,
  ports: z.array(
    z.strictObject({
      name: identifier,
      bits: whole(1, 8192),
      role: z.enum(PORT_ROLES),
      inverted: flag,
    }),
  ),
  handshake: z.strictObject({ level: flag, edge: flag, restart: flag, holds: flag }),
  /** The files that hold it. The others are testbenches. */
  files: z.array(fileName),
  sources: z.array(fileName),
  systemVerilog: flag,
  /** What GHDL made of its VHDL. */
  translation: z.optional(z.string()),
  does: z.enum(UNIT_FUNCTIONS),
  shift,
  latency,
  interval,
  constantTime: z.boolean(),
  /** It was also right for other odd moduli, of up to so many bits. */
  modulusBits: z.optional(z.int()),
  area: z.optional(areaSchema),
});

/** The files, and whatever the person has said in place of a guess. */
export const sourceSchema = z.strictObject({
  files: z.record(fileName, z.string()),
  top: z.optional(identifier),
  parameters: z.optional(parameters),
  /** By port. */
  roles: z.optional(z.record(identifier, z.enum(PORT_ROLES))),
  does: z.optional(z.enum(UNIT_FUNCTIONS)),
  shift,
});

export const unitsSchema = z.record(
  z.string().check(z.regex(/^[a-z]+\d*$/)),
  z.union(
    [numbersSchema, z.extend(sourceSchema, { found: z.optional(z.array(findingsSchema)) })],
    'it must have a latency, or files of Verilog or VHDL with plain names',
  ),
);

export type NumbersUnit = z.infer<typeof numbersSchema>;
export type Findings = z.infer<typeof findingsSchema>;
export type UnitSource = z.infer<typeof sourceSchema>;
export type StoredUnit = z.infer<typeof unitsSchema>[string];
export type ModuleUnit = Exclude<StoredUnit, NumbersUnit>;

export const isModule = (unit: StoredUnit): unit is ModuleUnit => 'files' in unit;
