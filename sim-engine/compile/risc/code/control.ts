// The code of what a sequencer does besides field operations: shifting, counting, jumping, halting.
import type { Instruction, Jump } from '../../image';
import { FORMATS, TAKEN_PENALTY, type Extension } from '../isa';
import { duration, line, type CodeLine } from './line';
import { CELLS, type NamedRoutine } from './routines';

export interface ControlCode {
  lines: CodeLine[];
  /** For a branch, when it is not taken. */
  cycles: number;
  /** Zero for all but a branch. */
  extraIfTaken: number;
}

/** What an instruction's code depends on, besides the instruction. */
export interface CodeContext {
  /** The labels of the jump's target, and of the next instruction. */
  target: string;
  following: string;
  /** A `bnez` does not reach the target. */
  far: boolean;
  shift: NamedRoutine;
  extension: Extension;
}

const NOT = line('seqz', 'r0, r0');
const ZERO_FLAG = line('lda', `r0, ${CELLS.zero}`);
const SCALAR_BIT = [
  line('lda', `r1, ${CELLS.position}`),
  line('mov', 'r2, r1'),
  line('asri', 'r2, 5'),
  line('lsli', 'r2, 2'),
  line('lda', `r0, =${CELLS.bits}`),
  line('add', 'r2, r0'),
  line('ld', 'r0, 0(r2)'),
  line('lsr', 'r0, r1'),
  line('andi', 'r0, 1', 'the scalar’s current bit'),
];

type Branch = Exclude<Jump, 'next' | 'always' | 'call' | 'return' | 'halt' | 'refuse'>;

/** Each leaves r0 other than zero if the branch is to be taken. */
const CONDITIONS: Record<Branch, CodeLine[]> = {
  bit: SCALAR_BIT,
  noBit: [...SCALAR_BIT, NOT],
  zero: [ZERO_FLAG],
  nonzero: [ZERO_FLAG, NOT],
  // It follows a decrement, which left the counter in r0.
  more: [],
  done: [line('lda', `r0, ${CELLS.counter}`), NOT],
  reuse: [line('movi', 'r0, 0', 'every run starts from reset, with no table')],
};

/** A name for each address of an image. Loops are named for what they are. */
export function jumpLabels(instructions: Instruction[]): Map<number, string> {
  const tops = instructions.flatMap(({ jump, immediate }) => (jump === 'more' ? immediate : []));
  return new Map(
    instructions.map((_, address) => [
      address,
      `${tops.includes(address) ? 'loop' : 'main.'}${address}`,
    ]),
  );
}

export function branchReaches(from: number, to: number): boolean {
  const half = 2 ** (FORMATS.branch.immediate.bits - 1);
  return -half <= to - from && to - from < half;
}

/** Of all jumps `call` reaches furthest, and the main program has no use for r15. */
const goTo = (label: string): CodeLine => line('call', label, 'a jump: it does not come back');

/** For an instruction that issues nothing. A serial sequencer gives each just one thing to do. */
export function controlCode(
  { shift, counter, jump, immediate }: Instruction,
  { target, following, far, extension, shift: nextBit }: CodeContext,
): ControlCode {
  const straight = (...lines: CodeLine[]): ControlCode => ({
    lines,
    cycles: duration(lines, extension),
    extraIfTaken: 0,
  });
  const cell = `r0, ${CELLS.counter}`;
  if (shift) {
    const { lines, cycles } = straight(line('call', nextBit.label));
    return { lines, cycles: cycles + duration(nextBit.lines, extension), extraIfTaken: 0 };
  }
  if (counter === 'load') {
    const count =
      immediate < 256 ? line('movi', `r0, ${immediate}`) : line('lda', `r0, =${immediate}`);
    return straight({ ...count, comment: 'passes of the loop' }, line('sta', cell));
  }
  if (counter === 'decrement')
    return straight(line('lda', cell), line('subi', 'r0, 1'), line('sta', cell));

  switch (jump) {
    case 'next':
      return straight(line('mov', 'r0, r0'));
    case 'always':
      return straight(goTo(target));
    case 'call':
      // The routine's own calls overwrite r15.
      return straight(
        line('lda', `r0, =${following}`),
        line('sta', `r0, ${CELLS.wayBack}`),
        line('call', target),
      );
    case 'return':
      return straight(line('lda', `r0, ${CELLS.wayBack}`), line('jr', 'r0'));
    case 'halt':
      return straight(line('halt'));
    case 'refuse':
      return straight(
        line('movi', 'r0, 1'),
        line('sta', `r0, ${CELLS.refused}`, 'there is no result'),
        line('halt'),
      );
  }
  const condition = CONDITIONS[jump];
  if (!far)
    return {
      ...straight(...condition, line('bnez', `r0, ${target}`)),
      extraIfTaken: TAKEN_PENALTY,
    };
  // The opposite branch skips a jump. Either way the pipeline is refilled once.
  const opposite = condition.at(-1) === NOT ? condition.slice(0, -1) : [...condition, NOT];
  const skip = straight(...opposite, line('bnez', `r0, ${following}`));
  const taken = straight(...skip.lines, goTo(target));
  const cycles = skip.cycles + TAKEN_PENALTY;
  return { lines: taken.lines, cycles, extraIfTaken: taken.cycles - cycles };
}
