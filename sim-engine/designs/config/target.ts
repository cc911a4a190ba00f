// Where a design is to go. It changes the bundle, and nothing that is simulated.
import * as z from 'zod/mini';
import { BUSES } from '../../model';

const text = z.optional(z.string().check(z.maxLength(100)));

export const targetSchema = z.strictObject({
  bus: z.optional(z.enum(BUSES)),
  board: text,
  part: text,
  /** Each replaces the board's own: a site, "!" and a site if it is active low, or "none". */
  pins: z.optional(z.strictObject({ clock: text, rx: text, tx: text, led: text, button: text })),
  /** MHz on the clock pin. */
  oscillator: z.optional(z.number()),
  /** MHz for the core, in place of the design's `clock`. */
  clock: z.optional(z.number()),
  /** Begins the name of every module. */
  prefix: text,
  /** The core holds every task of its curve. */
  tasks: z.optional(z.literal('all')),
});

export type Target = z.infer<typeof targetSchema>;
