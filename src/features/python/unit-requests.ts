// What a script may ask of Yosys, which runs outside its sandbox. It can ask only what the editor of units can.
import * as z from 'zod/mini';
import { CURVE_LIMITS } from '../../../sim-engine/math';
import { sourceSchema } from '../../../sim-engine/designs';
import { verdictOf } from '../../../sim-engine/hardware';

export const requestSchema = z.object({
  event: z.literal('unit'),
  work: z.enum(['examine', 'area']),
  source: sourceSchema,
  field: z.object({
    kind: z.enum(['prime', 'binary']),
    bits: z.int().check(z.minimum(1), z.maximum(CURVE_LIMITS.bits.prime[1])),
    modulus: z.bigint(),
  }),
});

export type UnitRequest = z.infer<typeof requestSchema>;
export type UnitReply = { value: unknown } | { error: Pick<Error, 'name' | 'message'> };

/** `signal` ends the work with its script. */
export async function serve(
  { work, source, field }: UnitRequest,
  signal: AbortSignal,
): Promise<UnitReply> {
  try {
    const { cancel, examiner } = await import('../../session/units/examiner');
    signal.throwIfAborted();
    signal.addEventListener('abort', () =>
      (['examine', 'area'] as const).forEach((each) => cancel(each, source, field)),
    );
    const examination = await examiner.examine(source, field);
    return {
      value:
        work === 'examine'
          ? examination
          : await examiner.area(source, verdictOf(examination, 'The unit').found, field),
    };
  } catch (error) {
    const { name, message } = error as Error;
    return { error: { name, message } };
  }
}
