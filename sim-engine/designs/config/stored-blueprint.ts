// A blueprint as it is stored. A unit may have any setting that a registered kind declares.
import * as z from 'zod/mini';
import { ISSUE_RULES, WIRES, type Blueprint } from '../../model';
import { UNIT_KINDS } from '../../units';

const settings = UNIT_KINDS.flatMap((kind) => Object.entries(kind.settings ?? {}))
  .map(([name, { list }]) => [name, z.optional(list ? z.array(z.int()) : z.int())] as const)
  .concat([['idle', z.optional(z.int())]])
  .sort(([a], [b]) => a.localeCompare(b, 'en'));

const unitSchema = z.strictObject({
  id: z.string(),
  type: z.string(),
  field: z.int(),
  ...Object.fromEntries(WIRES.map((wire) => [wire, z.optional(z.array(z.string()))])),
  ...Object.fromEntries(settings),
});

export const blueprintSchema: z.ZodMiniType<Blueprint> = z.strictObject({
  memories: z.array(
    z.strictObject({
      kind: z.enum(['ram', 'twin', 'simple', 'registers']),
      reads: z.optional(z.int()),
    }),
  ),
  writePorts: z.optional(z.int()),
  busBits: z.optional(z.int()),
  slots: z.int(),
  workingSlots: z.optional(z.int()),
  issue: z.enum(ISSUE_RULES),
  fetch: z.int(),
  programDepth: z.int(),
  units: z.array(unitSchema),
});
