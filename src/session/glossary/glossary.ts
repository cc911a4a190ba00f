// Every term that the app explains. The manual's glossary is written from this.
export const GLOSSARY = {
  affine:
    'A point written as plain x and y. Adding two such points needs a division, so hardware works in projective coordinates and divides once, at the end.',
  'area-time product':
    'A design’s area multiplied by the time that it takes. Lower is better: it rewards speed only when that costs less in area than it gains.',
  'binary field':
    'Numbers that are polynomials with coefficients 0 and 1, written GF(2^m). Adding them is an exclusive or, with no carries.',
  bitstream: 'The file that configures an FPGA.',
  BRAM: 'A block of RAM that is built into an FPGA.',
  comb: 'A way to multiply a fixed point quickly, with a table of its multiples that is worked out in advance.',
  'constant time':
    'Every scalar and point takes the same number of cycles, so the time tells nothing about the key.',
  'critical path':
    'The longest chain of operations that each need the one before. No number of units makes a schedule shorter than this.',
  cycle: 'One tick of the clock. The time of a run is its cycles divided by the clock’s frequency.',
  datapath:
    'The units that compute, the memories that hold their values, and the wires between them.',
  'digit size':
    'How many bits of an operand a multiplier takes in one cycle. A larger digit needs fewer cycles and more area.',
  'double-and-add':
    'The simplest way to compute k·P: double for each bit of k, and add P when the bit is 1. Its timing gives the bits away.',
  DSP: 'A small, fast multiplier that is built into an FPGA.',
  estimated:
    'Worked out from a cost model that was fitted to synthesis results. No synthesis was run for this figure.',
  'flip-flop': 'One bit of storage in an FPGA’s logic.',
  'Hamming distance': 'The number of bits in which two words differ.',
  'Hamming weight': 'The number of bits of a word that are 1.',
  'initiation interval':
    'The cycles from the start of one operation until the same unit can start the next.',
  inversion: 'Finding 1/a in the field. It costs as much as hundreds of multiplications.',
  iteration: 'One pass of the main loop, which handles one bit or digit of the scalar.',
  ladder:
    'A way to compute k·P that does one addition and one doubling for every bit of k, whatever the bit is.',
  λ: 'A random number, new in each run, that multiplies a point’s projective coordinates. The point stays the same, and its values change.',
  latency: 'The cycles from the start of an operation until its result can be used.',
  lockstep:
    'Running the Verilog beside the simulator, and checking that both do the same thing in every cycle.',
  'lower bound':
    'A number of cycles that no schedule can beat. A schedule that reaches it is the shortest.',
  LUT: 'A look-up table: the small cell that an FPGA builds its logic from. Area is counted in these.',
  microcode: 'The list of instructions that says which operations start in each cycle.',
  modulus: 'The prime, or in a binary field the polynomial, that every result is reduced by.',
  'Montgomery form':
    'A number a kept as a·R mod p, where R is a power of two. Products in this form are reduced without a division.',
  'Pareto front': 'The designs that no other design beats in both area and time.',
  phase:
    'A stretch of a run with one purpose, such as checking the input, the main loop or the final inversion.',
  point: 'A pair of field elements that satisfies the curve’s equation. The P in k·P.',
  port: 'A way in or out of a memory. It moves one word in a cycle, so units that share it take turns.',
  'prime field': 'The integers modulo a prime p, written GF(p).',
  projective:
    'A point written with an extra coordinate Z that stands for a denominator, so that adding points needs no division.',
  published: 'Taken from the paper, as its authors printed it.',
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
  word: 'The piece of a field element that a port moves in one cycle.',
};

export type TermName = keyof typeof GLOSSARY;
