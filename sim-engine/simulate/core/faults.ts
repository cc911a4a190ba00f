import { CheckError } from '../../base';
import { resources, type Machine } from '../../model';
import type { Image } from '../../compile';

/** In the order of `Fault` in executor.hpp, from its second member. */
const FAULTS: ((detail: number, machine: Machine) => string)[] = [
  (resource, machine) => `${resources(machine)[resource].name} is still busy`,
  (slot) => `slot ${slot} is read, but nothing was written there`,
  (slot) => `slot ${slot} is read before its value is ready`,
  (slot) => `slot ${slot} is overwritten while it is still in use`,
  () => 'the zero flag is used before its test has finished',
  () => 'the shifter is used before its load has finished',
  () => 'the program halts with an operation in flight',
  () => 'the program has not halted',
  () => 'there is no such instruction',
  (unit, machine) => `an operand is chained from ${machine.units[unit].name}, which is idle`,
];

const [OPERAND_MISSING, ENDLESS] = [2, 8];

/** A written program is stopped after so many instructions. Its trace then still fits in memory. */
export const MOST_WRITTEN_STEPS = 1_000_000;

/** What a written program did wrong as it ran. */
export class ProgramFault extends CheckError {
  constructor(
    readonly line: number,
    readonly reason: string,
  ) {
    super(`Line ${line} of the program: ${reason}`);
  }
}

export function faultError(
  machine: Machine,
  { lines, variables, blocks, instructions }: Image,
  [fault, detail, address, cycle]: Uint32Array,
): CheckError {
  if (lines && fault === ENDLESS) {
    return new ProgramFault(
      lines[address],
      `The run was stopped here, after ${MOST_WRITTEN_STEPS.toLocaleString('en-US')} instructions without an End. This loop seems endless.`,
    );
  }
  const line = lines?.[address] ?? blocks[instructions[address]?.block ?? -1]?.line;
  const variable =
    fault === OPERAND_MISSING &&
    variables.find(({ slot, size = 1 }) => slot <= detail && detail < slot + size);
  const what = FAULTS[fault - 1](detail, machine);
  if (variable) {
    const [{ name, names }, entry] = [variable, detail - variable.slot];
    const register = names?.[entry] ?? (entry > 0 ? `${name}[${entry}]` : name);
    if (line !== undefined)
      return new ProgramFault(line, `${register} is read before this run has written it.`);
    return new CheckError(
      `Hazard in cycle ${cycle}, at instruction ${address}: ${what}. It is the slot of ${register}.`,
    );
  }
  return new CheckError(`Hazard in cycle ${cycle}, at instruction ${address}: ${what}.`);
}
