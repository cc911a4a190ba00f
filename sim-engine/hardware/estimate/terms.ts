// How each library module grows with its parameters. The terms follow from its Verilog; their
// coefficients are fitted to synthesis by `npm run calibrate`.
import { SYSTEM, WIRING, type Part } from './parts';

export const QUANTITIES = ['luts', 'flipFlops', 'dsps', 'brams', 'ns'] as const;
export type Quantity = (typeof QUANTITIES)[number];

/** A quantity that is left out is zero. `ns` is the module's own longest path. */
export type Terms = Partial<Record<Quantity, number[]>>;

const { ceil, log2, min } = Math;

/** The shapes of an 18 kbit half of a block RAM, as [depth, width]. The last has only one read port. */
const HALF_SHAPES = [
  [16384, 1],
  [8192, 2],
  [4096, 4],
  [2048, 9],
  [1024, 18],
  [512, 36],
];

function blockRams(addressBits: number, width: number, shapes: number[][]): number {
  const halves = shapes.map(([depth, bits]) => ceil(2 ** addressBits / depth) * ceil(width / bits));
  return min(...halves) / 2;
}

const dualPort = ({ ADDR_BITS, WIDTH }: Part['parameters']): number[] => [
  blockRams(ADDR_BITS, WIDTH, HALF_SHAPES.slice(0, -1)),
];

/** Where ls_karatsuba stops splitting. */
const SCHOOLBOOK_BITS = 16;

/** The bit products at the leaves of ls_karatsuba's recursion, and the bits that it adds on the way. */
function karatsuba(bits: number): [products: number, sums: number] {
  if (bits <= SCHOOLBOOK_BITS) return [bits * bits, 0];
  const low = 2 ** (ceil(log2(bits)) - 1);
  const [lows, highs] = [karatsuba(low), karatsuba(bits - low)];
  return [2 * lows[0] + highs[0], 2 * lows[1] + highs[1] + bits];
}

/** A DSP48E1 multiplies 24 by 17 unsigned bits. */
const dspsFor = (bits: number): number => ceil(bits / 24) * ceil(bits / 17);

const FIXED: Terms = { luts: [1], flipFlops: [1], ns: [1] };

export const TERMS: Record<string, (parameters: Part['parameters']) => Terms> = {
  [WIRING]: ({ DATA, ADDRESS, FIELD_BITS, SHARED, HOST_READ, IS_CORE, HELD }) => ({
    luts: [DATA, ADDRESS, FIELD_BITS, SHARED, HOST_READ, IS_CORE],
    flipFlops: [HELD, IS_CORE],
  }),
  [SYSTEM]: ({ CORES }) => ({ luts: [1, CORES], flipFlops: [1, CORES], dsps: [1] }),
  ls_sequencer: ({ PC_BITS, WAIT_BITS, IMMEDIATE_BITS, FIELD_BITS }) => ({
    luts: [1, PC_BITS + WAIT_BITS],
    flipFlops: [1, PC_BITS, WAIT_BITS + IMMEDIATE_BITS],
    brams: [blockRams(PC_BITS, WAIT_BITS + 7 + IMMEDIATE_BITS + FIELD_BITS, HALF_SHAPES)],
    ns: [1],
  }),
  ls_wiper: ({ SLOT_BITS, OFFSET_BITS, RINSE_CYCLES }) => ({
    luts: [1, SLOT_BITS + OFFSET_BITS, log2(RINSE_CYCLES)],
    flipFlops: [1, SLOT_BITS, OFFSET_BITS, log2(RINSE_CYCLES)],
  }),
  ls_slot_marks: ({ SLOT_BITS }) => ({ luts: [1, 2 ** SLOT_BITS], flipFlops: [1, SLOT_BITS] }),

  ls_ram: (parameters) => ({ luts: [1], brams: dualPort(parameters), ns: [1] }),
  ls_twin_ram: (parameters) => ({ luts: [1], brams: dualPort(parameters), ns: [1] }),
  ls_single_port_ram: ({ ADDR_BITS, WIDTH }) => ({
    luts: [1],
    brams: [blockRams(ADDR_BITS, WIDTH, HALF_SHAPES)],
    ns: [1],
  }),
  ls_register_file: ({ WIDTH, ADDR_BITS, READS, WRITES }) => ({
    // A bank for each pair of ports, a multiplexer for each read, and a table of the newest bank.
    luts: [
      WIDTH * READS * WRITES,
      WIDTH * READS * ceil(log2(WRITES)),
      2 ** ADDR_BITS * WRITES,
      READS * (WRITES - 2),
    ],
    flipFlops: [2 ** ADDR_BITS * ceil(log2(WRITES))],
    ns: [1, WRITES, READS],
  }),
  ls_held_constant: ({ BITS }) => ({ luts: [1, BITS], flipFlops: [BITS], ns: [1] }),
  ls_delay: ({ WIDTH, CYCLES }) => ({ flipFlops: [(WIDTH + 1) * CYCLES] }),

  ls_link: ({ WORD, SLOT_BITS, ROUTES, AT_ONCE = 0, DELAY = 0 }) => ({
    luts: [SLOT_BITS, ROUTES > 1 ? WORD * ceil(ROUTES / 4) : 0, AT_ONCE, min(DELAY, 1)],
    flipFlops: [SLOT_BITS, ceil(log2(ROUTES)), DELAY],
    ns: [1, min(ROUTES - 1, 1)],
  }),
  ls_buffered_link: ({ WORD, WORDS, DIGIT }) => ({
    luts: [1, WORD * WORDS, DIGIT, WORDS],
    flipFlops: [1, WORD * WORDS, DIGIT],
    ns: [1, log2(WORDS)],
  }),
  ls_apb_commands: ({ M }) => ({ luts: [1, M], flipFlops: [1, M], ns: [1] }),
  ls_apb_multipliers: ({ M, D, COUNT }) => ({
    luts: [1, COUNT * M, COUNT * M * D],
    flipFlops: [1, COUNT * M, M],
    ns: [1, log2(D), log2(M)],
  }),

  ls_shifter: ({ BITS }) => ({ luts: [1, BITS], flipFlops: [1, BITS], ns: [1] }),
  ls_wide_shifter: ({ BITS }) => ({ luts: [1, BITS], flipFlops: [BITS], ns: [1] }),

  ls_montgomery_multiplier: ({ WORD, WORDS }) => ({
    luts: [1, WORD, WORD * WORD, log2(WORDS)],
    flipFlops: [1, WORD, log2(WORDS)],
    dsps: [dspsFor(WORD)],
    ns: [1, WORD, dspsFor(WORD) - 1],
  }),
  ls_modular_adder: ({ WORD, WORDS }) => ({
    luts: [1, WORD, log2(WORDS)],
    flipFlops: [1, WORD, log2(WORDS)],
    ns: [1, WORD],
  }),
  ls_limb_multiplier: () => ({ ...FIXED, dsps: [1] }),
  ls_twin_adder: () => FIXED,

  ls_digit_multiplier: ({ M, D }) => ({
    luts: [M, M * D],
    flipFlops: [1, M, D],
    ns: [1, log2(D)],
  }),
  ls_parallel_multiplier: ({ M }) => ({ luts: [...karatsuba(M), M], ns: [1, log2(M)] }),
  ls_three_cycle_multiplier: ({ M }) => ({
    luts: [...karatsuba(ceil(M / 2)), M],
    flipFlops: [ceil(M / 2)],
    ns: [1, log2(M)],
  }),
  ls_binary_adder: ({ M }) => ({ luts: [1, M], flipFlops: [1, M], ns: [1, log2(M)] }),
  ls_squarer: ({ M, TERMS }) => ({ luts: [1, M, M * TERMS], flipFlops: [1, M], ns: [1, TERMS] }),
  ls_square: ({ M, TERMS }) => ({ luts: [M, M * TERMS], ns: [1, TERMS] }),
  ls_square_cascade: ({ M, TERMS, TAPS, DEPTHS }) => ({
    luts: [M * DEPTHS, M * DEPTHS * TERMS, M * ceil(TAPS / 4)],
    ns: [1, DEPTHS],
  }),
  ls_xor: ({ M }) => ({ luts: [M], ns: [1] }),
  ls_xor_unit: ({ M }) => ({ luts: [1, M], ns: [1, log2(M)] }),
};
