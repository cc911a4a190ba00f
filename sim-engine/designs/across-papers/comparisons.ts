// What it takes to put the papers side by side.
import type { Choice } from '../config/configuration';

export interface ReadyMade {
  title: string;
  /** What to look for. It quotes no simulated number. */
  lesson: string;
  /** The designs, and those settings of the Compare screen that are not the usual ones. */
  comparison: {
    designs: Choice[];
    alike?: boolean;
    axis?: 'time';
    layout?: 'overlaid';
    alignment?: { on: 'start' };
  };
}

/** By paper: what its design was built in, at the clock that is our default. */
export const TECHNOLOGIES: Record<string, string> = {
  'laue-huss': 'Virtex-II Pro',
  saqib: 'Virtex-E',
  pontow: 'ARM7 and Virtex-E',
  puttmann: '65 nm ASIC',
  sasdrich: 'Zynq 7020',
  'pipelined-prime': 'Lattice ECP5',
};

/** Parallelism at the level of the protocol, which the Papers screen links to. */
export const VERIFICATIONS: ReadyMade = {
  title: 'Three ways to verify',
  lesson:
    'A verification needs u₁·G + u₂·A. One multiplication cannot keep four multipliers busy, and two side by side can. Shamir’s trick does less work instead: one doubling serves both. Try each with two multipliers.',
  comparison: {
    designs: ['in-turn', 'side-by-side', 'shamir'].map((algorithm) => ({
      design: 'laue-huss',
      parameters: { task: 'ecdsa-verify', multipliers: 4, algorithm },
    })),
  },
};

/** The Compare screen opens on the first. */
export const READY_MADE: ReadyMade[] = [
  {
    title: 'One multiplier or two',
    lesson:
      'A second multiplier nearly halves the main loop, but not the run: the inversion is a chain, and leaves it idle. Point at a gap to see why it is there.',
    comparison: {
      designs: [1, 2].map((multipliers) => ({
        design: 'laue-huss',
        parameters: { multipliers, algorithm: 'binary' },
      })),
      alike: true,
    },
  },
  {
    title: 'A key that leaks, or not',
    lesson:
      'Double-and-add takes longer over a 1 than over a 0, so its timing spells out the key. Every step of the ladder is the same.',
    comparison: {
      designs: ['binary', 'atomic-ladder'].map((algorithm) => ({
        design: 'laue-huss',
        curve: 'toy-p',
        parameters: { algorithm },
      })),
      alignment: { on: 'start' },
    },
  },
  {
    title: 'Four algorithms',
    lesson:
      'The units are the same. The NAF adds least often, and is the fastest. The window takes the same time for every key, and pays with a larger table and a slower addition. The ladder needs no table for that, but adds for every bit. The tables’ memory is under Differences.',
    comparison: {
      designs: ['binary', 'wnaf', 'window', 'atomic-ladder'].map((algorithm) => ({
        design: 'laue-huss',
        parameters: { algorithm },
      })),
      alignment: { on: 'start' },
    },
  },
  VERIFICATIONS,
  {
    title: 'In turn, or overlapped',
    lesson:
      'The units are the same. The thesis starts an operation once the last has ended; a better schedule hides squarings and additions behind the products.',
    comparison: {
      designs: ['paper', 'best'].map((schedule) => ({
        design: 'pontow-4',
        parameters: { schedule },
      })),
      alike: true,
      layout: 'overlaid',
    },
  },
  {
    title: 'Software to hardware',
    lesson:
      'Each step into hardware removes one bottleneck and uncovers the next. The breakdown shows which.',
    comparison: {
      designs: ['pontow-1', 'pontow-2', 'pontow-3', 'pontow-4'].map((design) => ({ design })),
      alike: true,
    },
  },
  {
    title: 'Few cycles, or fast ones',
    lesson:
      'One design does a ladder step in a few long cycles, and the other in many short ones. Switch the axis between time and cycles.',
    comparison: {
      designs: ['saqib', 'puttmann-accelerator'].map((design) => ({ design, curve: 'B-233' })),
      alike: true,
      axis: 'time',
    },
  },
];
