// A 32-bit load/store RISC with 16 registers and 16-bit instructions, and what each instruction
// costs. simulate/core/risc.hpp decodes the same words, by code of its own.

export const REGISTERS = 16;
/** `call` leaves the return address here. */
export const LINK = 15;
/** Sixteen bits cannot name four registers, so `lsriandadd` finds two of its operands here. */
export const [MASK, BASE] = [13, 14];

export type RiscOperand = 'rd' | 'rs' | 'number' | 'offset(rs)' | 'address' | 'near' | 'far';

interface RiscFormat {
  operands: RiscOperand[];
  /** Where the immediate lies. rd is always bits 0 to 3, and rs bits 4 to 7. */
  immediate?: { at: number; bits: number };
}

export const FORMATS = {
  bare: { operands: [] },
  register: { operands: ['rd'] },
  registers: { operands: ['rd', 'rs'] },
  small: { operands: ['rd', 'number'], immediate: { at: 4, bits: 5 } },
  byte: { operands: ['rd', 'number'], immediate: { at: 4, bits: 8 } },
  based: { operands: ['rd', 'offset(rs)'], immediate: { at: 8, bits: 4 } },
  absolute: { operands: ['rd', 'address'], immediate: { at: 4, bits: 8 } },
  branch: { operands: ['rd', 'near'], immediate: { at: 4, bits: 8 } },
  call: { operands: ['far'], immediate: { at: 0, bits: 13 } },
  fused: { operands: ['rd', 'rs', 'number'], immediate: { at: 8, bits: 5 } },
} satisfies Record<string, RiscFormat>;

export const GROUPS = ['load', 'store', 'logic', 'shift', 'move', 'jump', 'extension'] as const;
export type Group = (typeof GROUPS)[number];

interface RiscDefinition {
  code: number;
  format: RiscFormat;
  group: Group;
  meaning: string;
}

const define = (
  code: number,
  format: keyof typeof FORMATS,
  group: Group,
  meaning: string,
): RiscDefinition => ({ code, format: FORMATS[format], group, meaning });

/** In the order of their codes. */
export const RISC_INSTRUCTIONS = {
  mov: define(0x0100, 'registers', 'move', 'rd = rs'),
  add: define(0x0200, 'registers', 'logic', 'rd += rs'),
  sub: define(0x0300, 'registers', 'logic', 'rd -= rs'),
  and: define(0x0400, 'registers', 'logic', 'rd &= rs'),
  or: define(0x0500, 'registers', 'logic', 'rd |= rs'),
  xor: define(0x0600, 'registers', 'logic', 'rd ^= rs'),
  lsl: define(0x0700, 'registers', 'shift', 'rd <<= rs mod 32'),
  lsr: define(0x0800, 'registers', 'shift', 'rd >>= rs mod 32'),
  seqz: define(0x0900, 'registers', 'logic', 'rd = 1 if rs is zero, else 0'),
  jr: define(0x0a00, 'register', 'jump', 'jump to rd'),
  halt: define(0x0b00, 'bare', 'jump', 'stop'),
  mulgf2: define(0x0f00, 'registers', 'extension', 'rs:rd = rd × rs, without carries'),
  addi: define(0x1000, 'small', 'logic', 'rd += n'),
  subi: define(0x1200, 'small', 'logic', 'rd -= n'),
  andi: define(0x1400, 'small', 'logic', 'rd &= n'),
  lsli: define(0x1600, 'small', 'shift', 'rd <<= n'),
  lsri: define(0x1800, 'small', 'shift', 'rd >>= n'),
  asri: define(0x1a00, 'small', 'shift', 'rd >>= n, keeping its sign'),
  movi: define(0x2000, 'byte', 'move', 'rd = n'),
  bnez: define(0x3000, 'branch', 'jump', 'jump if rd is not zero'),
  ld: define(0x4000, 'based', 'load', 'rd = the word at rs + n'),
  st: define(0x5000, 'based', 'store', 'the word at rs + n = rd'),
  lda: define(0x6000, 'absolute', 'load', 'rd = a word of the first kilobyte'),
  sta: define(0x7000, 'absolute', 'store', 'a word of the first kilobyte = rd'),
  call: define(0x8000, 'call', 'jump', `jump, with the way back in r${LINK}`),
  lsrixor: define(0xa000, 'fused', 'extension', 'rd ^= rs >> n'),
  lslixor: define(0xc000, 'fused', 'extension', 'rd ^= rs << n'),
  lsriandadd: define(0xe000, 'fused', 'extension', `rd = (rs >> n & r${MASK}) + r${BASE}`),
};
export type Mnemonic = keyof typeof RISC_INSTRUCTIONS;
export const MNEMONICS = Object.keys(RISC_INSTRUCTIONS) as Mnemonic[];

/** What is added to the plain processor. */
export type Extension = 'none' | 'fused' | 'serial' | 'parallel';

export const ADDED: Record<Extension, Mnemonic[]> = {
  none: [],
  fused: ['lsrixor', 'lslixor', 'lsriandadd'],
  serial: ['mulgf2'],
  parallel: ['mulgf2'],
};

/** A load or a store holds the execute stage for its address and then for its data. */
export const MEMORY_CYCLES = 2;
/** A jump is decided in the execute stage, so the two instructions behind it are thrown away. */
export const TAKEN_PENALTY = 2;
/** Both write their two words through the one port; the serial one first takes a step for each bit. */
export const MULTIPLY_CYCLES: Record<Extension, number> = {
  none: 0,
  fused: 0,
  serial: 34,
  parallel: 2,
};

export function isAvailable(mnemonic: Mnemonic, extension: Extension): boolean {
  return RISC_INSTRUCTIONS[mnemonic].group !== 'extension' || ADDED[extension].includes(mnemonic);
}

/** The cycles from one instruction's execution to the next one's; a `bnez` as if not taken. */
export function instructionCycles(mnemonic: Mnemonic, extension: Extension): number {
  const { group } = RISC_INSTRUCTIONS[mnemonic];
  if (group === 'load' || group === 'store') return MEMORY_CYCLES;
  if (mnemonic === 'call' || mnemonic === 'jr') return 1 + TAKEN_PENALTY;
  return mnemonic === 'mulgf2' ? MULTIPLY_CYCLES[extension] : 1;
}

export interface Decoded {
  mnemonic: Mnemonic;
  /** Absent where the format has no such field. */
  rd?: number;
  rs?: number;
  immediate?: number;
}

export function encode({ mnemonic, rd = 0, rs = 0, immediate = 0 }: Decoded): number {
  const { code, format } = RISC_INSTRUCTIONS[mnemonic];
  return code | rd | (rs << 4) | (immediate << (format.immediate?.at ?? 0));
}

/** `word` must be one that `encode` gave. */
export function decode(word: number): Decoded {
  const mnemonic = MNEMONICS.findLast((each) => RISC_INSTRUCTIONS[each].code <= word)!;
  const { operands, immediate } = RISC_INSTRUCTIONS[mnemonic].format;
  return {
    mnemonic,
    rd: operands.includes('rd') ? word & 15 : undefined,
    rs: operands.some((each) => each.includes('rs')) ? (word >> 4) & 15 : undefined,
    immediate: immediate && (word >> immediate.at) & (2 ** immediate.bits - 1),
  };
}

/** The registers that an instruction reads, and those that it writes in the order of writing. */
export function registersUsed({ mnemonic, rd, rs }: Decoded): Record<'reads' | 'writes', number[]> {
  const { group } = RISC_INSTRUCTIONS[mnemonic];
  const named = (...fields: (number | undefined)[]): number[] =>
    fields.filter((field) => field !== undefined);
  if (mnemonic === 'call') return { reads: [], writes: [LINK] };
  if (mnemonic === 'mulgf2') return { reads: named(rd, rs), writes: named(rd, rs) };
  if (mnemonic === 'lsriandadd') return { reads: named(rs, MASK, BASE), writes: named(rd) };
  if (group === 'store' || group === 'jump') return { reads: named(rd, rs), writes: [] };
  const overwrites = group === 'load' || group === 'move' || mnemonic === 'seqz';
  return { reads: overwrites ? named(rs) : named(rd, rs), writes: named(rd) };
}
