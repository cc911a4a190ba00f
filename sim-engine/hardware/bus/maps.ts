// The register maps of a core, a multi-core and a host's peripheral. Programs are written against
// these offsets and bits, so they are only ever added to.
import { InputError } from '../../base';
import { bitLength, coordinateBits, modelOf } from '../../math';
import { slotBits, type MultiCore } from '../../model';
import { blindBits, isLambda, isRandom } from '../../algorithms';
import { COMMAND_MAP, MULTIPLIER_MAP, ZERO_BIT } from '../../units';
import { encodeInstruction, encodingOf, SELECTOR } from '../../compile';
import type { Processor } from '../../designs';
import { fixedConstants, inputParts, outputSlots } from '../../simulate';
import { hostSlotsOf } from '../verilog/host-slots';
import { OVERRUN_BIT, PERIPHERAL_MAP } from '../verilog/peripheral-module';
import { overruns } from '../verilog/signals';
import { coreSignature, labelOf, peripheralSignature } from '../verilog/signature';
import { WINDOW_BYTES, wordsFor, type RegisterFlag, type Register } from './register-map';

const OFFSETS = {
  ID: 0x000,
  SIGNATURE: 0x004,
  CONTROL: 0x008,
  STATUS: 0x00c,
  INTERRUPT: 0x010,
  CYCLES: 0x014,
  INDEX: 0x018,
  PROGRAM_LABEL: 0x01c,
  CONSTANT_LABEL: 0x020,
  INSTRUCTION: 0x080,
  CONSTANT: 0x100,
  LAMBDA: 0x180,
  SCALAR: 0x200,
  POINT: 0x400,
  RESULT: 0x600,
  BLIND: 0x780,
};
/** The further inputs of tasks, by the names that programs give them. No curve has two at one offset. */
const INPUTS: Record<string, [name: string, offset: number, meaning: string]> = {
  nonce: [
    'NONCE',
    0x280,
    'a secret, fresh number from 1 to n − 1; the core clears it and the key as it signs',
  ],
  digest: ['DIGEST', 0x300, 'the leftmost bits of the digest, as many as n has'],
  hash_low: ['HASH_LOW', 0x280, 'the first 32 bytes of SHA-512(R, key, message), lowest first'],
  hash_high: ['HASH_HIGH', 0x300, 'its last 32 bytes'],
  [SELECTOR]: ['TASK', 0x380, 'which task runs; write it before each run'],
  r: ['SIG_R', 0x500, 'the signature’s first half'],
  s: ['SIG_S', 0x580, 'the signature’s second half'],
  public: ['PUBLIC', 0x700, 'the public key’s 32 bytes, lowest first'],
};
const BITS = {
  ...{ START: 0, REUSE: 1, ACKNOWLEDGE: 2, ABORT: 3, LOCK: 4, WIPE: 5 },
  ...{ BUSY: 0, DONE: 1, INFINITY: 2, REFUSED: 3, LOCKED: 4 },
  ENABLE: 0,
};
/** "LS" in ASCII. */
const MAKER = 0x4c53;

const flags = (meanings: Partial<Record<keyof typeof BITS, string>>): RegisterFlag[] =>
  Object.entries(meanings).map(([name, meaning]) => ({
    name,
    bit: BITS[name as keyof typeof BITS],
    meaning,
  }));

const register = (
  name: keyof typeof OFFSETS,
  access: Register['access'],
  meaning: string,
  more: Partial<Register> = {},
): Register => ({ name, offset: OFFSETS[name], access, meaning, ...more });

const identity = ({ curve }: Processor): Register =>
  register('ID', 'read', '"LS", and in the low half the bits of the field', {
    value: MAKER * 2 ** 16 + curve.field.bits,
  });

const INTERRUPT = register('INTERRUPT', 'both', 'off after a reset', {
  flags: flags({ ENABLE: 'the interrupt is high while DONE is set' }),
});

function pointWindows({ curve }: Processor, words: number): Record<'point' | 'result', Register[]> {
  const windows = (base: 'POINT' | 'RESULT', access: Register['access']): Register[] =>
    modelOf(curve).coordinates.map((coordinate, i) => ({
      name: `${base}_${coordinate.toUpperCase()}`,
      offset: OFFSETS[base] + i * WINDOW_BYTES,
      access,
      meaning: `the ${base.toLowerCase()}'s ${coordinate}`,
      words,
    }));
  return { point: windows('POINT', 'write'), result: windows('RESULT', 'read') };
}

/** A core that takes other curves takes a scalar as wide as its shifter. */
export const scalarBitsOf = ({ curve, machine }: Processor): number =>
  Math.max(curve.scalarBits, machine.shifter.bits);

function programLabel({ machine, image }: Processor): number {
  const encoding = encodingOf(machine);
  return labelOf(image.instructions.map((each) => encodeInstruction(encoding, each)));
}

export const constantLabel = (processor: Processor): number =>
  labelOf(fixedConstants(processor).map(({ slot, value }) => [slot, value]));

/** The bits that a host may give for an input that is one number in one slot. */
export function inputBits(processor: Processor, name: string): number {
  if (name === 'digest') return bitLength(processor.curve.order!);
  return Math.min(slotBits(processor.machine), processor.curve.scalarBits);
}

function jobWindows(processor: Processor): Register[] {
  const { machine, image, curve, tasks } = processor;
  const bits = slotBits(machine);
  const words = wordsFor(bits);
  const parts = inputParts(image);
  const [slices, elements] = ['scalar', 'point'].map((name) =>
    parts.filter(({ input }) => input.name === name),
  );
  const outputs = outputSlots(processor);
  const numbered = tasks?.map((task, i) => `${i} is ${task}`).join(', ');
  return [
    ...slices.map(({ slot, input }, i, { length }) =>
      register('SCALAR', 'write', `bits ${i * bits} to ${(i + 1) * bits - 1} of the scalar`, {
        name: i === 0 ? 'SCALAR' : `SCALAR_${i}`,
        offset: OFFSETS.SCALAR + i * WINDOW_BYTES,
        words,
        slot,
        // What is too much for a lower window belongs to the next.
        bits:
          i < length - 1
            ? undefined
            : input.bits
              ? scalarBitsOf(processor) - i * bits
              : inputBits(processor, 'scalar'),
      }),
    ),
    ...elements.map(({ slot }, i) => ({
      ...pointWindows(processor, words).point[i],
      slot,
      bits: coordinateBits(curve),
    })),
    ...parts.flatMap(({ input, slot }): Register[] => {
      if (!(input.name in INPUTS)) return [];
      const [name, offset, about] = INPUTS[input.name];
      const meaning = input.name === SELECTOR ? `${about}: ${numbered}` : about;
      return [
        {
          name,
          offset,
          access: 'write',
          meaning,
          words,
          slot,
          bits: inputBits(processor, input.name),
        },
      ];
    }),
    ...outputs.map(({ output, slot }): Register => ({
      name: `RESULT_${output.toUpperCase()}`,
      offset: OFFSETS.RESULT + (slot - outputs[0].slot) * WINDOW_BYTES,
      access: 'read',
      meaning:
        output === 'valid' ? '1 if the signature is valid, and else 0' : `the result's ${output}`,
      words,
      slot,
    })),
  ];
}

/** Those that a host must fill with fresh random numbers before each run. */
export function randomRegisters({ machine, image, curve }: Processor): Register[] {
  return image.variables.filter(isRandom).map((variable) => {
    const [name, bits, what] = isLambda(variable)
      ? (['LAMBDA', curve.field.bits, 'field element'] as const)
      : (['BLIND', blindBits(curve), `number of up to ${blindBits(curve)} bits`] as const);
    return register(
      name,
      'write',
      `a fresh, random, non-zero ${what}; a run without one is refused`,
      {
        words: wordsFor(slotBits(machine)),
        bits,
        slot: variable.slot,
      },
    );
  });
}

/** Where an input's first word goes. */
export const inputOffset = (name: string): number =>
  INPUTS[name]?.[1] ?? (name === 'scalar' ? OFFSETS.SCALAR : OFFSETS.POINT);

export function coreRegisters(processor: Processor): Register[] {
  const { instructionBits } = encodingOf(processor.machine);
  if (instructionBits >= 8 * WINDOW_BYTES - 32) {
    throw new InputError(
      `An instruction of ${instructionBits} bits is too wide for the registers. Use fewer units.`,
    );
  }
  const windows = jobWindows(processor);
  const { words } = windows[0];
  return [
    identity(processor),
    register('SIGNATURE', 'read', 'the same in every core that can run this program', {
      value: labelOf([
        coreSignature(processor.machine, hostSlotsOf(processor.image)),
        windows.map(({ offset, slot }) => [offset, slot]),
      ]),
    }),
    register('CONTROL', 'write', 'each bit is a command', {
      flags: flags({
        START: 'run the program, and clear DONE; without a scalar, that is refused',
        REUSE:
          'with START: the point is that of the last finished run, so use its table, unless that was wiped',
        ACKNOWLEDGE: 'clear DONE; the result can still be read',
        ABORT: 'stop, and wipe',
        LOCK: 'refuse CONSTANT and INSTRUCTION until the FPGA is configured again',
        WIPE: 'clear the scalar, the result and all between; the same as ABORT, but CYCLES stays',
      }),
    }),
    register('STATUS', 'read', 'reading it changes nothing', {
      flags: flags({
        BUSY: 'a run or a wipe is under way',
        DONE: 'a run has ended',
        INFINITY: 'its result is the neutral element',
        REFUSED: 'it was refused, and has no result',
        LOCKED: 'LOCK has been given',
      }),
    }),
    INTERRUPT,
    register('CYCLES', 'read', 'the cycles of the last run'),
    register('INDEX', 'write', 'the slot for CONSTANT, or the address for INSTRUCTION'),
    register(
      'PROGRAM_LABEL',
      'both',
      'names the program; a write to INSTRUCTION clears it. At first',
      {
        value: programLabel(processor),
      },
    ),
    register(
      'CONSTANT_LABEL',
      'both',
      'names the constants; a write to INSTRUCTION or CONSTANT clears it',
    ),
    register('INSTRUCTION', 'write', 'replaces one instruction of the program, and wipes', {
      words: wordsFor(instructionBits),
    }),
    register('CONSTANT', 'write', 'fills one slot, and wipes', { words }),
    ...randomRegisters(processor),
    ...windows,
  ];
}

/** The same as a core's where they overlap, so that one driver serves both. */
export function systemRegisters(processor: Processor): Register[] {
  const { cores } = processor.system as MultiCore;
  const words = wordsFor(processor.curve.scalarBits);
  const { point, result } = pointWindows(processor, words);
  return [
    identity(processor),
    register('SIGNATURE', 'read', 'the same in every system with these cores and this program', {
      value: labelOf([cores, programLabel(processor), constantLabel(processor)]),
    }),
    register('CONTROL', 'write', 'each bit is a command', {
      flags: flags({
        START: 'hand SCALAR and POINT_X to the next core',
        ACKNOWLEDGE: 'drop the oldest result, so that the next can show',
        ABORT: 'drop every job and result, and wipe',
        WIPE: 'the same, but CYCLES stays',
      }),
    }),
    register('STATUS', 'read', 'reading it changes nothing', {
      flags: flags({
        BUSY: 'no job can be started now',
        DONE: 'the oldest job’s result can be read',
      }),
    }),
    INTERRUPT,
    register('CYCLES', 'read', 'bus cycles from the last START until DONE'),
    register('SCALAR', 'write', 'the scalar, before clamping', { words }),
    ...point,
    ...result,
  ];
}

export function peripheralRegisters({ machine }: Processor): Register[] {
  const words = wordsFor(machine.field.bits);
  const two = machine.units.filter(({ purpose }) => purpose === 'multiplier').length > 1;
  type Row = [
    name: string,
    offset: number,
    Register['access'],
    meaning: string,
    Partial<Register>?,
  ];
  const ifTwo = (...rows: Row[]): Row[] => (two ? rows : []);
  const busy = (meaning: string): RegisterFlag => ({ name: 'BUSY', bit: 0, meaning });
  const status = (...own: RegisterFlag[]): Row => [
    'STATUS',
    PERIPHERAL_MAP.STATUS,
    'read',
    'reading it clears the interrupt',
    { flags: own },
  ];
  const overrun = {
    name: 'REFUSED',
    bit: OVERRUN_BIT,
    meaning: 'your unit was not done in time, and the RAM reads as zero until a wipe',
  };
  const { A, B, STARTS, PRODUCT, SECOND_PRODUCT } = MULTIPLIER_MAP;
  const { COMMAND, PARTNER, PAIR, SHARED_PAIR, RAM, SLOT_BYTES } = COMMAND_MAP;
  const rows: Record<string, Row[]> = {
    multipliers: [
      ['A', A, 'write', 'operand A', { words }],
      ['B', B, 'write', 'operand B', { words }],
      ...ifTwo([
        'A_START',
        A + STARTS,
        'write',
        'A again; write its last word here to start the second multiplier',
        { words },
      ]),
      [
        'B_START',
        B + STARTS,
        'write',
        'B again; write its last word here to start the first multiplier',
        { words },
      ],
      ['PRODUCT', PRODUCT, 'read', 'the first multiplier’s product', { words }],
      ...ifTwo([
        'SECOND_PRODUCT',
        SECOND_PRODUCT,
        'read',
        'the second multiplier’s product',
        { words },
      ]),
      status(busy('the first multiplier works'), {
        name: 'SECOND_BUSY',
        bit: 1,
        meaning: 'the second one works',
      }),
    ],
    datapath: [
      [
        'COMMAND',
        COMMAND,
        'write',
        'from its lowest byte: slot a, slot b, the result’s slot, and a code from `sw/parameters.h`',
      ],
      ...ifTwo(
        ['PARTNER', PARTNER, 'write', 'the second command of a pair of products'],
        ['PAIR', PAIR, 'write', 'the first command of a pair; starts both'],
        [
          'SHARED_PAIR',
          SHARED_PAIR,
          'write',
          'the same, where the first one’s b is the second one’s a',
        ],
      ),
      status(
        busy('a command is under way'),
        {
          name: 'ZERO',
          bit: ZERO_BIT,
          meaning: 'the last command was a test that found zero',
        },
        ...(overruns(machine).length > 0 ? [overrun] : []),
      ),
      ['RAM', RAM, 'both', `the slots, ${SLOT_BYTES} bytes apart`, { words }],
    ],
  };
  const shared: Row[] = [
    [
      'SIGNATURE',
      PERIPHERAL_MAP.SIGNATURE,
      'read',
      'the same in every peripheral that this driver can use',
      { value: peripheralSignature(machine) },
    ],
    ['WIPE', PERIPHERAL_MAP.WIPE, 'write', 'any value: clear every operand and result'],
  ];
  const all = [...rows[machine.host!.peripheral!.kind], ...shared];
  return all.map(([name, offset, access, meaning, more]) => ({
    name,
    offset,
    access,
    meaning,
    ...more,
  }));
}
