// What each of a family's primitive cells counts as.
import type { FpgaFamily, Resources } from '../../model';

type Cost = Partial<Resources>;
type CellRule = [type: RegExp, cost: Cost | ((match: RegExpExecArray) => Cost)];

/** LUT RAM, shift registers and inverters are LUTs on the chip, though Yosys lists them apart. */
const xilinx = (bitsInLut: number): CellRule[] => [
  [/^(LUT\d|INV|SRLC?\d+E?)$/, { luts: 1 }],
  [/^RAM\d+M$/, { luts: 4 }],
  [
    /^RAM(\d+)X1([SD])/,
    ([, depth, ports]) => ({
      luts: Math.ceil(Number(depth) / bitsInLut) * (ports === 'D' ? 2 : 1),
    }),
  ],
  [/^(FD|LD)/, { flipFlops: 1 }],
  [/^(DSP48|MULT18X18)/, { dsps: 1 }],
  [/^RAMB18/, { brams: 0.5 }],
  [/^RAMB/, { brams: 1 }],
];

const RULES: Record<FpgaFamily, CellRule[]> = {
  xc7: xilinx(64),
  xcve: xilinx(16),
  xc2v: xilinx(16),
  xc2vp: xilinx(16),
  ecp5: [
    [/^LUT4$/, { luts: 1 }],
    [/^CCU2C$/, { luts: 2 }],
    // Four LUTs hold the bits, and the write port takes the place of two more.
    [/^TRELLIS_DPR16X4$/, { luts: 6 }],
    [/^TRELLIS_FF$/, { flipFlops: 1 }],
    [/^MULT18X18D$/, { dsps: 1 }],
    [/^(DP|PDPW)16KD$/, { brams: 1 }],
  ],
  ice40: [
    [/^SB_LUT4$/, { luts: 1 }],
    [/^SB_DFF/, { flipFlops: 1 }],
    [/^SB_MAC16$/, { dsps: 1 }],
    [/^SB_RAM40_4K/, { brams: 1 }],
  ],
  gowin: [
    [/^(LUT\d|ALU)$/, { luts: 1 }],
    // A whole cell of six LUTs goes to 16 words, however narrow they are.
    [/^RAM16S/, { luts: 6 }],
    [/^DFF/, { flipFlops: 1 }],
    [/^(SP|SDP|DP|pROM)(X9)?B?$/, { brams: 1 }],
  ],
};

/** Carry chains, wide multiplexers and buffers count as nothing. */
export function costOfCell(type: string, family: FpgaFamily): Cost {
  for (const [pattern, cost] of RULES[family]) {
    const match = pattern.exec(type);
    if (match) return typeof cost === 'function' ? cost(match) : cost;
  }
  return {};
}

/** The size of each thing that is counted, since no two families agree on it. */
export const RESOURCE_UNITS: Record<FpgaFamily, string> = {
  xc7: 'LUTs have 6 inputs, a DSP is a DSP48E1, and a block RAM has 36 kbit.',
  ecp5: 'LUTs have 4 inputs, a DSP is an 18 × 18 multiplier, and a block RAM has 18 kbit.',
  ice40: 'LUTs have 4 inputs, products are made of LUTs, and a block RAM has 4 kbit.',
  gowin: 'LUTs have 4 inputs, products are made of LUTs, and a block RAM has 18 kbit.',
  xcve: 'LUTs have 4 inputs, products are made of LUTs, and a block RAM has 4 kbit.',
  xc2v: 'LUTs have 4 inputs, a DSP is an 18 × 18 multiplier, and a block RAM has 18 kbit.',
  xc2vp: 'LUTs have 4 inputs, a DSP is an 18 × 18 multiplier, and a block RAM has 18 kbit.',
};

export const RESOURCE_NAMES: Record<keyof Resources, string> = {
  luts: 'LUTs',
  flipFlops: 'flip-flops',
  dsps: 'DSPs',
  brams: 'block RAMs',
};

/** On the Virtex families a slice has two LUTs and two flip-flops. */
export const leastSlices = ({ luts, flipFlops }: Resources): number =>
  Math.ceil(Math.max(luts, flipFlops) / 2);
