import type { Firmware } from '../../../sim-engine/compile';
import { kindAt } from '../../../sim-engine/drawing';

/** The colour of the field operation that an instruction works for, if there is one. */
export function kindClass(firmware: Firmware, pc: number): string {
  const kind = kindAt(firmware, pc);
  return kind ? `kind-${kind}` : '';
}
