// Writes an image out as a program in assembly, and assembles it.
import { InputError } from '../../base';
import type { Address, Image } from '../image';
import { formatOperation } from '../listing';
import { assembleRisc, type Binary } from './assembler';
import { SPILL_AREA } from './code/allocate';
import { callLines } from './code/calls';
import { COMB_TABLE, combTableBytes } from './code/comb';
import { branchReaches, controlCode, jumpLabels, type ControlCode } from './code/control';
import { formatLines, type CodeLine } from './code/line';
import {
  CELLS,
  fieldRoutines,
  pointerLabel,
  SLOT_BYTES,
  type NamedRoutine,
  type FirmwareNeeds,
  type RoutineName,
} from './code/routines';
import { BYTE_SQUARES, SQUARE_TABLE } from './code/square';
import { WORD_TABLE, WORD_TABLE_BYTES } from './code/word-product';
import type { Extension } from './isa';
import { elementName } from './machine';

export interface Firmware extends Binary {
  extension: Extension;
  source: string;
  /** Where the code of each of the image's instructions begins. */
  entries: number[];
  /** In order of address, after the main program. */
  routines: { name: RoutineName; label: string; purpose: string; entry: number }[];
}

export const SLOT_AREA = 'slots';

/** The label of every slot up to the last that the image uses. */
function slotLabels({ variables, instructions }: Image): string[] {
  const named: string[] = [];
  for (const variable of variables) {
    for (let i = 0; i < (variable.size ?? 1); i++)
      named[variable.slot + i] = elementName(variable, i);
  }
  const written = instructions.flatMap(({ issues }) =>
    issues.map((each) => each.destination?.slot ?? 0),
  );
  const length = Math.max(named.length, Math.max(...written) + 1);
  return Array.from({ length }, (_, slot) => named[slot] ?? `temp${slot}`);
}

function dataSection(
  { field, pointers, shifter }: FirmwareNeeds,
  slots: string[],
  routines: NamedRoutine[],
): string[] {
  const room = (label: string, bytes: number): string =>
    `${`${label}:`.padEnd(11)} .space ${bytes}`;
  const uses = (table: string): boolean =>
    routines.some(({ lines }) => lines.some(({ operands }) => operands.endsWith(`=${table}`)));
  const squares = Array.from({ length: BYTE_SQUARES.length / 8 }, (_, row) =>
    BYTE_SQUARES.slice(8 * row, 8 * row + 8).map(
      (word) => `0x${word.toString(16).padStart(4, '0')}`,
    ),
  );
  return [
    '.data',
    '; lda and sta reach the first kilobyte without a register.',
    ...Object.values(CELLS).map((cell) =>
      room(cell, cell === CELLS.bits ? 4 * Math.ceil(field.bits / 32) : 4),
    ),
    ...pointers.map((pointer) => room(pointerLabel(pointer), 4)),
    room(SPILL_AREA, 4 * Math.max(...routines.map(({ spillWords }) => spillWords))),
    '.pool',
    '',
    '; Field elements, lowest word first. The addresses of twins differ in one bit.',
    `.align ${2 ** shifter.teeth * SLOT_BYTES}`,
    `${SLOT_AREA}:`,
    ...slots.map((label) => room(label, SLOT_BYTES)),
    ...(uses(COMB_TABLE) ? ['', room(COMB_TABLE, combTableBytes(field.bits))] : []),
    ...(uses(WORD_TABLE) ? ['', room(WORD_TABLE, WORD_TABLE_BYTES)] : []),
    ...(uses(SQUARE_TABLE)
      ? ['', `${SQUARE_TABLE}:`, ...squares.map((row) => `  .word ${row.join(', ')}`)]
      : []),
  ];
}

/**
 * The compiler gives control one cycle; here it takes as long as its code. A branch is dearer when
 * taken, so it goes by way of an added instruction that takes the difference.
 */
function retime(image: Image, controls: (ControlCode | undefined)[]): Image {
  const instructions = image.instructions.map((each, address) => ({
    ...each,
    cycles: controls[address]?.cycles ?? each.cycles,
  }));
  const schedules = [...image.schedules];
  controls.forEach((control, address) => {
    if (!control?.extraIfTaken) return;
    const branch = instructions[address];
    const { block } = instructions[branch.immediate];
    const schedule = block === undefined ? undefined : image.blocks[block].schedule;
    if (branch.jump === 'more' && schedule !== undefined && schedules[schedule].loopControl > 0) {
      const loopControl = controls
        .slice(branch.immediate, address + 1)
        .reduce((sum, each) => sum + (each?.cycles ?? 0), control.extraIfTaken);
      schedules[schedule] = { ...schedules[schedule], loopControl };
    }
    instructions[address] = { ...branch, immediate: instructions.length };
    instructions.push({
      ...branch,
      jump: 'always',
      cycles: control.extraIfTaken,
      opens: undefined,
    });
  });
  return { ...image, instructions, schedules };
}

/** The text is our own, so all that can be wrong with it is its size, for which the formula or the algorithm is to blame. */
function assembleWithinReach(source: string, extension: Extension): Binary {
  try {
    return assembleRisc(source, extension);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      'The program needs more code or more values than 16-bit instructions can address. Use a shorter formula, or a narrower window.',
    );
  }
}

/** Where each of a series of pieces of code begins. */
function entriesOf(pieces: CodeLine[][]): number[] {
  let next = 0;
  return pieces.map(({ length }) => (next += length) - length);
}

/** Also returns the image with the true cost of its control, so that the two agree to the cycle. */
export function buildFirmware(
  needs: FirmwareNeeds,
  image: Image,
): { firmware: Firmware; image: Image } {
  const { extension } = needs;
  const routines = fieldRoutines(needs);
  const slots = slotLabels(image);
  const labels = jumpLabels(image.instructions);
  const locate = ({ slot, index }: Address): string =>
    index === 'direct' ? `=${slots[slot]}` : pointerLabel({ name: slots[slot], index });
  const calls = image.instructions.map(({ issues: [issue], block }): CodeLine[] | undefined => {
    if (!issue) return undefined;
    const operation = image.schedules[image.blocks[block!].schedule].operations[issue.operation];
    const [first, ...rest] = callLines(
      routines[operation.opcode as RoutineName].label,
      issue.sources.map(locate),
      issue.destination && locate(issue.destination),
    );
    return [{ ...first, comment: formatOperation(operation) }, ...rest];
  });

  /** A far branch is longer than a near one, which may put another out of its reach. */
  const layOut = (far: number[]): { controls: (ControlCode | undefined)[]; main: CodeLine[][] } => {
    const controls = image.instructions.map((instruction, address) =>
      calls[address]
        ? undefined
        : controlCode(instruction, {
            target: labels.get(instruction.immediate)!,
            following: labels.get(address + 1)!,
            far: far.includes(address),
            shift: routines.shift,
            extension,
          }),
    );
    const main = controls.map((control, address) => control?.lines ?? calls[address]!);
    const entries = entriesOf(main);
    const tooFar = image.instructions.flatMap(({ immediate }, address) =>
      controls[address]?.extraIfTaken &&
      !far.includes(address) &&
      !branchReaches(entries[address] + main[address].length - 1, entries[immediate])
        ? address
        : [],
    );
    return tooFar.length > 0 ? layOut([...far, ...tooFar]) : { controls, main };
  };

  const { controls, main } = layOut([]);
  const named = new Set(main.flat().flatMap(({ operands }) => operands.split(/[ =]/)));
  const source = [
    '; r1 and r2 hold the addresses of a routine’s operands a and b, and r0 that of its result.',
    '.text',
    'main:',
    ...main.flatMap((lines, address) => [
      ...(named.has(labels.get(address)!) ? [`${labels.get(address)}:`] : []),
      ...image.blocks.flatMap(({ entry, title }) => (entry === address ? `  ; ${title}` : [])),
      ...formatLines(lines),
    ]),
    ...Object.values(routines).flatMap(({ label, purpose, lines }) => [
      '',
      `${label}: ; ${purpose}`,
      ...formatLines(lines),
    ]),
    '',
    ...dataSection(needs, slots, Object.values(routines)),
    '',
  ].join('\n');

  const binary = assembleWithinReach(source, extension);
  return {
    firmware: {
      ...binary,
      extension,
      source,
      entries: entriesOf(main),
      routines: Object.entries(routines).map(([name, { label, purpose }]) => ({
        name: name as RoutineName,
        label,
        purpose,
        entry: binary.codeLabels[label],
      })),
    },
    image: retime(image, controls),
  };
}
