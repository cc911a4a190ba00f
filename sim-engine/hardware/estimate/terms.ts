// How each module grows with its parameters: the wiring's here, and the units' as their kinds say.
import type { CostTerms } from '../../model';
import { UNIT_KINDS } from '../../units';
import { SYSTEM, WIRING, type CostedPart } from './parts';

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

const dualPort = ({ ADDR_BITS, WIDTH }: CostedPart['parameters']): number[] => [
  blockRams(ADDR_BITS, WIDTH, HALF_SHAPES.slice(0, -1)),
];

export const TERMS: Record<string, CostTerms> = {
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
  ls_simple_ram: ({ ADDR_BITS, WIDTH }) => ({
    brams: [blockRams(ADDR_BITS, WIDTH, HALF_SHAPES)],
    ns: [1],
  }),
  ls_register_file: ({ WIDTH, ADDR_BITS, READS, WRITES }) => ({
    // A bank for each pair of ports, a multiplexer for each read, and a table of the newest bank.
    luts: [
      WIDTH * READS * WRITES,
      WIDTH * READS * ceil(log2(WRITES)),
      2 ** ADDR_BITS * WRITES,
      READS * Math.max(0, WRITES - 2),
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
  ls_latched_link: ({ M, WORD = M, OPERANDS, CYCLES, OVERLAP = 0 }) => ({
    luts: [1, WORD < M ? M : 0],
    flipFlops: [1, M * OPERANDS, M - min(WORD, M), OVERLAP ? CYCLES : log2(CYCLES)],
    ns: [1],
  }),
  ls_timer: ({ WIDTH, CYCLES }) => ({
    luts: [log2(CYCLES + 1)],
    flipFlops: [WIDTH + log2(CYCLES + 1)],
  }),
  ...Object.fromEntries(UNIT_KINDS.map(({ module, cost }) => [module, cost])),
};
