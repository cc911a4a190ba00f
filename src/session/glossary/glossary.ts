// Every term that the app explains. The manual's glossary is written from this.
export const GLOSSARY = {
  affine:
    'A point written as plain x and y. Adding two such points needs a division, so most hardware works in projective coordinates and divides once, at the end.',
  'area-time product':
    'A design’s area multiplied by the time that it takes. Lower is better: it rewards speed only when that costs less in area than it gains.',
  assumed:
    'It rests on a choice of ours, mostly where the paper is silent. That choice was not made to meet a published result.',
  'binary field':
    'The polynomials of degree below m with coefficients 0 and 1, written GF(2^m). Adding them is an exclusive or, with no carries.',
  bitstream: 'The file that configures an FPGA.',
  BRAM: 'A block of RAM that is built into an FPGA.',
  comb: 'A way to compute k·P that takes several bits of k in each step, from a table of multiples of P. The table is worked out first, and can be kept for the same P.',
  'constant time':
    'Every scalar, on every point that is accepted, takes the same number of cycles, so the time tells nothing about the key. The power drawn still may.',
  'critical path':
    'In a formula, the slowest chain of operations that each need the one before. More units of the same speed cannot make a schedule shorter than this.',
  cycle: 'One tick of the clock. The time of a run is its cycles divided by the clock’s frequency.',
  datapath:
    'The units that compute, the memories that hold their values, and the wires between them.',
  digest:
    'The hash of a message. A signature is made for the digest, cut to the bits of the order.',
  'digit size':
    'How many bits of an operand a multiplier takes in one cycle. A larger digit needs fewer cycles and more area.',
  'double-and-add':
    'The simplest way to compute k·P: double for each bit of k, and add P when the bit is 1. Whoever can see when it adds can read the bits.',
  DSP: 'A small, fast multiplier that is built into an FPGA.',
  estimated:
    'Worked out from a cost model that was fitted to synthesis results. No synthesis was run for this figure.',
  fitted:
    'It rests on something that we chose in order to meet a published result, so agreeing with the paper is no evidence.',
  'flip-flop': 'One bit of storage in an FPGA’s logic.',
  'Hamming distance': 'The number of bits in which two words differ.',
  'Hamming weight': 'The number of bits of a word that are 1.',
  'initiation interval':
    'The cycles from the start of one operation until the same unit can start the next.',
  inversion:
    'Finding 1/a in the field. Done as a power, it takes hundreds of products in a large prime field. In a binary field it takes about ten, and a squaring for each bit.',
  iteration:
    'One pass of a loop. In the main loop it handles one bit of the scalar, or with a comb or a window several.',
  ladder:
    'A way to compute k·P that does one addition and one doubling for every bit of k, whatever the bit is.',
  slice: 'A group of LUTs and flip-flops in a Xilinx FPGA. Older papers count their area in these.',
  table:
    'Multiples of a point that are worked out before the main loop, so that one addition can take several bits of the scalar.',
  throughput: 'Results a second. Where jobs overlap, it is more than one job’s time would suggest.',
  tolerance:
    'How far our figure may lie from the paper’s and still count as reproduced. Far better than the paper is a miss too.',
  λ: 'A random number, new in each run, that multiplies a point’s projective coordinates. The point stays the same, and its values change.',
  latency: 'The cycles from the start of an operation until its result can be used.',
  lockstep:
    'Running the Verilog beside the simulator, and checking that each operation, read and write comes in the same cycle, with the same value.',
  'lower bound':
    'A number of cycles that no schedule of this formula on this machine can beat. A schedule that reaches it is the shortest, but there may be none that does.',
  LUT: 'A look-up table: the small cell that an FPGA builds its logic from, and the usual measure of area.',
  microcode: 'The list of instructions that says which operations start in each cycle.',
  modulus: 'The prime, or in a binary field the polynomial, that every result is reduced by.',
  'Montgomery form':
    'A number a kept as a·R mod p, where R is a power of two. Products in this form are reduced by shifts, with no division by p.',
  NAF: 'Non-adjacent form: a scalar written with digits that may be negative, of which no two neighbours are both non-zero. At width w, at most one in any w is.',
  nonce:
    'The secret number k that a signature uses once. Whoever learns it, or sees it used twice, can work out the private key.',
  order:
    'How many multiples a point has before they repeat. Scalars and signatures are worked out modulo n, the order of the base point.',
  'Pareto front':
    'The designs that no other design beats in one measure, such as area, without losing in the other, such as time.',
  phase:
    'A stretch of a run with one purpose, such as checking the input, the main loop or the final inversion.',
  point:
    'A pair of field elements that satisfies the curve’s equation, or the point at infinity, which acts as zero. The P in k·P.',
  port: 'A way in or out of a memory. It moves at most one word in a cycle, so units that share it take turns.',
  'prime field': 'The integers modulo a prime p, written GF(p).',
  projective:
    'A point written with an extra coordinate Z that stands for a denominator, so that adding points needs no division.',
  published:
    'Taken from the paper: as its authors printed it, or worked out directly from their numbers.',
  RTL: 'Register-transfer level: the design as Verilog, which tools can simulate and turn into hardware.',
  scalar: 'The integer k in k·P. In most uses it is the private key.',
  schedule:
    'For each operation of a formula, the unit that does it and the cycle in which it starts.',
  simulated: 'Counted by running the design, cycle by cycle, in Ladderscope’s simulator.',
  slot: 'A place in a memory that holds one field element.',
  synthesised: 'Measured by running a synthesis tool on the generated Verilog.',
  'toy curve': 'A curve small enough to check by hand. It gives no security.',
  unit: 'A part of the datapath that does one kind of arithmetic, such as a multiplier or an adder.',
  utilisation: 'The share of the cycles in which a unit or a port is busy.',
  window:
    'A few neighbouring bits of the scalar, taken as one digit. One addition from a table then serves them all.',
  word: 'The piece of a field element that a port moves at once. On a wide memory it is the whole element.',
};

export type TermName = keyof typeof GLOSSARY;
