import { InputError } from '../base';

/** The error's field names the unit at fault, as `machine.mul2`. */
export function insist(holds: unknown, reason: string, unit?: { id: string }): asserts holds {
  if (!holds) throw new InputError(reason, unit ? `machine.${unit.id}` : 'machine');
}
