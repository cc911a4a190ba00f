// Words and colours for instructions, shared by the views of a processor that runs software.
import { KIND_OF, type OperationKind } from '../../model';
import { dataAt, listingOf, RISC_INSTRUCTIONS, type Firmware, type Group } from '../../compile';
import type { Replay, Retired } from '../../simulate';

export const hexWord = (word: number): string => word.toString(16).padStart(8, '0');

export const groupAt = ({ decoded }: Replay, pc: number): Group =>
  RISC_INSTRUCTIONS[decoded[pc].mnemonic].group;

/** An instruction has the colour of the field operation that it works for, and none in `main`. */
export function kindAt(firmware: Firmware, pc: number): OperationKind | undefined {
  const name = listingOf(firmware)[pc]?.routine?.name;
  return name && KIND_OF[name === 'shift' ? 'load' : name];
}

/** The word that a load or a store moves: "X1[3]", or "=0x1ff" for a constant. */
export function wordMoved(firmware: Firmware, { address }: Retired): string {
  const { label, word } = dataAt(firmware, address);
  return label.startsWith('=') || label.includes('.') ? label : `${label}[${word}]`;
}

/** The fetch stage runs two ahead, and so past the end of the program. */
export function textAt(firmware: Firmware, pc: number): string {
  return listingOf(firmware)[pc]?.text ?? '(no code)';
}
