// A finished race, small enough to store. Only its plans are kept: their lengths come from the
// compiler again, so storage is never the source of a figure.
import * as z from 'zod/mini';
import { schedulesSchema } from '../../designs';
import { pack, unpack } from '../links/query';
import { METHODS, type Find, type KeptFind } from './race';

export function packFinds(finds: Find[], block: string): string {
  return pack(
    finds.map(({ method, multipliers, step, configuration }): KeptFind => [
      method,
      multipliers,
      step,
      configuration.schedules!.blocks[block],
    ]),
  );
}

/** Throws an InputError if the text is damaged. */
export function unpackFinds(text: string): KeptFind[] {
  const plan = schedulesSchema.shape.blocks.def.valueType;
  return unpack(z.array(z.tuple([z.enum(METHODS), z.int(), z.int(), plan])), text, 'A kept search');
}
