// What a script can put on the page, and how much of it. A script can forge any of this, so the
// page checks every piece.
import * as z from 'zod/mini';

export const MOST_OUTPUT = { writes: 20_000, characters: 200_000, figures: 40, bytes: 8_000_000 };

const list = <T extends z.ZodMiniType>(item: T, most: number): z.ZodMiniArray<T> =>
  z.array(item).check(z.maxLength(most));

const column = z.object({ name: z.string(), source: z.nullable(z.string()) });
const axis = z.extend(column, { log: z.boolean() });
const cell = z.union([z.string(), z.number(), z.boolean(), z.null()]);

export const outputSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), stream: z.enum(['out', 'err']), text: z.string() }),
  z.object({
    kind: z.literal('table'),
    columns: list(column, 200),
    rows: list(list(cell, 200), 5000),
    total: z.int(),
  }),
  z.object({
    kind: z.literal('plot'),
    title: z.string(),
    style: z.enum(['line', 'scatter', 'bar']),
    x: axis,
    y: axis,
    by: z.string(),
    series: list(
      z.object({
        label: z.string(),
        points: list(z.tuple([z.union([z.number(), z.string()]), z.number()]), 5000),
      }),
      12,
    ),
  }),
  z.object({
    kind: z.literal('graph'),
    title: z.string(),
    cost: z.string(),
    text: z.string(),
    nodes: list(
      z.object({
        name: z.string(),
        kind: z.enum(['input', 'mul', 'sqr', 'add', 'copy', 'invert']),
        /** The right-hand side, with {} for each operand. */
        pattern: z.string(),
        operands: list(z.int(), 2),
        output: z.boolean(),
      }),
      1000,
    ).check(
      z.refine((nodes) =>
        nodes.every(({ operands }, i) => operands.every((from) => from >= 0 && from < i)),
      ),
    ),
  }),
  z.object({ kind: z.literal('link'), label: z.string(), cycles: z.int(), query: z.string() }),
  z.object({
    kind: z.literal('error'),
    message: z.string(),
    traceback: z.string(),
    line: z.optional(z.int().check(z.minimum(1))),
  }),
  z.object({ kind: z.literal('progress'), done: z.int(), of: z.int() }),
  /** From here on, text or figures were left out. */
  z.object({ kind: z.literal('cut'), what: z.enum(['text', 'figures']) }),
]);

export type Output = z.infer<typeof outputSchema>;
export type OutputOf<Kind extends Output['kind']> = Extract<Output, { kind: Kind }>;

/** What one run may still show. Text and figures run out separately; the one error always passes. */
export class Allowance {
  private readonly left = { ...MOST_OUTPUT };
  private progressLeft = MOST_OUTPUT.writes;
  private readonly said = new Set<string>();

  /** The part of `output` that fits, and a mark in the place where something first does not. */
  admit(output: Output): Output[] {
    const { left } = this;
    switch (output.kind) {
      case 'progress':
        return this.progressLeft-- > 0 ? [output] : [];
      case 'cut':
        return this.once(output.what, output);
      case 'error':
        return this.once('error', {
          ...output,
          message: output.message.slice(0, MOST_OUTPUT.characters),
          traceback: output.traceback.slice(-MOST_OUTPUT.characters),
        });
      case 'text': {
        const text = left.writes-- > 0 ? output.text.slice(0, left.characters) : '';
        left.characters -= text.length;
        if (text === output.text) return [output];
        const rest = this.admit({ kind: 'cut', what: 'text' });
        return text ? [{ ...output, text }, ...rest] : rest;
      }
      default:
        left.bytes -= JSON.stringify(output).length;
        return left.figures-- > 0 && left.bytes >= 0
          ? [output]
          : this.admit({ kind: 'cut', what: 'figures' });
    }
  }

  private once(key: string, output: Output): Output[] {
    if (this.said.has(key)) return [];
    this.said.add(key);
    return [output];
  }
}
