// What is synthesised. The estimate is fitted on the first two lists, and judged on the third.
const on = (design, curve, parameters = {}) => ({ design, curve, parameters });

export const FITTED = [
  on('laue-huss', 'secp160r1'),
  on('pontow-4', 'pontow-167', { digit: 4 }),
  on('saqib', 'toy-2m'),
  on('sasdrich-multi', 'curve25519', { cores: 2 }),
  on('laue-huss', 'P-256', { multipliers: 3, word: 32 }),
  on('pontow-3', 'pontow-hec81', { digit: 32, multipliers: 2 }),
  on('pontow-2', 'pontow-hec81', { digit: 2, multipliers: 2 }),
  on('puttmann-accelerator', 'toy-2m'),
  on('laue-huss', 'P-192', { multipliers: 2, memory: 'central' }),
  on('laue-huss', 'toy-p', { multipliers: 6, word: 8 }),
  on('pontow-4', 'toy-2m', { digit: 2, multipliers: 2 }),
  on('puttmann-accelerator', 'B-163'),
  on('pontow-2', 'B-163', { digit: 12 }),
  on('pontow-2', 'pontow-hec81', { digit: 81 }),
  on('pontow-3', 'B-233', { digit: 1 }),
  on('sasdrich-multi', 'curve25519', { cores: 6 }),
  on('laue-huss', 'toy-p', { multipliers: 1, memory: 'central', word: 8 }),
  on('saqib', 'toy-2m', { strategy: 'pp' }),
  on('pipelined-prime', 'P-256'),
  on('pipelined-prime', 'curve25519'),
  on('pipelined-prime', 'brainpoolP256r1', { digit: 17 }),
  on('pipelined-prime', 'toy-p', { multipliers: 3, reduction: 'general' }),
  on('pipelined-prime', 'secp160r1', { digit: 4, reduction: 'general' }),
  on('pipelined-prime', 'P-192', { digit: 2 }),
  on('pipelined-prime', 'P-192', { task: 'ecdsa-sign' }),
  on('pipelined-prime', 'P-384', { digit: 17 }),
  on('pipelined-prime', 'P-224', { reduction: 'general' }),
  on('pipelined-prime', 'secp160r1', { digit: 17, task: 'ecdsa-verify' }),
  on('pipelined-prime', 'toy-edwards', { digit: 17 }),
  on('pipelined-prime', 'secp160r1', { digit: 2, reduction: 'general' }),
  on('pipelined-prime', 'P-192', { digit: 4 }),
];

const field = (M, ...exponents) => ({
  M,
  TERMS: exponents.length,
  EXPONENTS: exponents,
});
const cascade = (...depths) => ({
  TAPS: depths.length,
  DEPTHS: depths,
});

const buffered = (WORDS, DIGIT) => [
  'ls_buffered_link',
  { WORD: 32, WORDS, DIGIT, DIGITS: (32 * WORDS) / DIGIT, SLOT_BITS: 6, COMPUTE: 600 },
];

const latched = (M, OPERANDS, CYCLES, more) => [
  'ls_latched_link',
  { M, OPERANDS, CYCLES, ...more },
];
const gathering = (WORD, OVERLAP) => ({ WORD, SETUP: 0, OVERLAP });

/** Sizes that no cheap whole design reaches. Each list is one run of Yosys. */
export const ALONE = [
  [
    ['ls_parallel_multiplier', field(47, 5, 0)],
    ['ls_parallel_multiplier', field(127, 1, 0)],
    ['ls_three_cycle_multiplier', field(79, 9, 0)],
    ['ls_square_cascade', { ...field(127, 1, 0), ...cascade(10, 5, 2, 1) }],
    ['ls_square_cascade', { ...field(61, 5, 2, 1, 0), ...cascade(4, 1) }],
    ['ls_register_file', { WIDTH: 48, ADDR_BITS: 5, READS: 2, WRITES: 2 }],
    ['ls_register_file', { WIDTH: 24, ADDR_BITS: 5, READS: 2, WRITES: 4 }],
  ],
  [
    ['ls_digit_multiplier', { ...field(81, 4, 0), D: 81 }],
    ['ls_digit_multiplier', { ...field(131, 8, 3, 2, 0), D: 20 }],
    ['ls_digit_multiplier', { ...field(113, 9, 0), D: 9 }],
  ],
  [buffered(5, 32), buffered(7, 8), buffered(7, 32), buffered(2, 16), buffered(8, 16)],
  [
    ['ls_register_file', { WIDTH: 100, ADDR_BITS: 4, READS: 5, WRITES: 3 }],
    ['ls_register_file', { WIDTH: 130, ADDR_BITS: 5, READS: 1, WRITES: 2 }],
    ['ls_register_file', { WIDTH: 64, ADDR_BITS: 5, READS: 2, WRITES: 4 }],
    ['ls_parallel_multiplier', field(163, 7, 6, 3, 0)],
    ['ls_three_cycle_multiplier', field(283, 12, 7, 5, 0)],
    ['ls_montgomery_multiplier', { WORD: 8, WORDS: 28 }],
    ['ls_modular_adder', { WORD: 8, WORDS: 28 }],
    ['ls_square', field(283, 12, 7, 5, 0)],
    ['ls_square', field(193, 15, 0)],
    ['ls_squarer', field(163, 7, 6, 3, 0)],
    ['ls_xor', { M: 131 }],
    ['ls_xor_unit', { M: 131 }],
    ['ls_wide_shifter', { WORD: 131, BITS: 131 }],
    ['ls_apb_multipliers', { ...field(7, 1, 0), D: 3, COUNT: 1 }],
    ['ls_apb_multipliers', { ...field(193, 15, 0), D: 1, COUNT: 1 }],
    ['ls_apb_multipliers', { ...field(113, 9, 0), D: 30, COUNT: 1 }],
  ],
  [latched(7, 2, 1), latched(81, 1, 1), latched(167, 2, 3), latched(233, 2, 1)],
  [
    latched(256, 2, 259, gathering(16, 0)),
    latched(160, 2, 41, gathering(32, 1)),
    latched(192, 1, 9, gathering(8, 0)),
    ['ls_timer', { WIDTH: 5, CYCLES: 8 }],
    ['ls_timer', { WIDTH: 4, CYCLES: 165 }],
  ],
];

export const HELD_OUT = [
  on('laue-huss', 'P-224', { multipliers: 4 }),
  on('pontow-4', 'pontow-167', { digit: 16 }),
  on('sasdrich-single', 'curve25519'),
  on('pontow-3', 'pontow-167', { digit: 8 }),
  on('pontow-2', 'pontow-167', { digit: 4 }),
  on('saqib', 'toy-2m', { strategy: 'sp' }),
  on('laue-huss', 'P-256', { multipliers: 3, memory: 'central', word: 32 }),
  on('puttmann-accelerator', 'B-233'),
  on('sasdrich-multi', 'curve25519', { cores: 11 }),
  on('pontow-4', 'pontow-hec81', { digit: 48, multipliers: 2 }),
  on('laue-huss', 'secp160r1', { multipliers: 1, word: 8 }),
  on('saqib', 'c2tnb191v1', { strategy: 'ss' }),
  on('saqib', 'c2tnb191v1'),
  on('pontow-4', 'B-283', { digit: 6 }),
  on('laue-huss', 'secp160r1', { issue: 'simd', algorithm: 'atomic-ladder' }),
  on('pontow-2', 'pontow-hec81', { digit: 24, multipliers: 2 }),
  on('pipelined-prime', 'P-224', { multipliers: 2 }),
  on('pipelined-prime', 'secp256k1'),
  on('pipelined-prime', 'P-521'),
  on('pipelined-prime', 'P-256', { digit: 2, reduction: 'general' }),
  on('pipelined-prime', 'P-256', { task: 'ecdsa-verify' }),
  on('pipelined-prime', 'ed25519', { digit: 17 }),
];
