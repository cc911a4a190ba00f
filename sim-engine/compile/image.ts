// The image: what the sequencer executes, and the notes that let people read it.
import { InputError } from '../base';
import type {
  Block,
  Index,
  Interface,
  Machine,
  Opcode,
  Phase,
  Program,
  Scan,
  Variable,
} from '../model';
import type { Wait } from './waits';

/** In the order of their codes. `more` and `done` test the counter after this instruction's action. */
export const JUMPS = [
  'next',
  'always',
  'bit',
  'noBit',
  'zero',
  'nonzero',
  'more',
  'done',
  'reuse',
  'call',
  'return',
  'halt',
  'refuse',
] as const;
export type Jump = (typeof JUMPS)[number];

export const COUNTER_ACTIONS = ['hold', 'load', 'decrement'] as const;
export type CounterAction = (typeof COUNTER_ACTIONS)[number];

export interface Address {
  slot: number;
  index: Index;
}

export interface Source extends Address {
  /** Which of the link's ports it is read through. */
  route: number;
}

export interface Issue {
  unit: number;
  timing: number;
  sources: Source[];
  destination?: Address;
  /** Its place in its block's `operations`. */
  operation: number;
}

/** A new stretch of the run begins here: a pass of a loop, or what follows one. */
export interface Opening {
  of: 'scalar' | 'exponent' | 'repeat' | 'straight';
  digit?: Scan['digit'];
}

/**
 * Issues its operations in its first cycle. Its shift, counter action and jump take effect at the
 * end of its last, so a loop closes at no cost.
 */
export interface Instruction {
  issues: Issue[];
  cycles: number;
  shift: boolean;
  counter: CounterAction;
  jump: Jump;
  /** The jump's target, or the value that the counter loads. */
  immediate: number;
  /** Its jump goes the same way in every run that has a result. */
  steady?: boolean;
  moduloOrder?: boolean;
  /** Its phase's name. Absent in a routine, which counts towards its caller's. */
  phase?: string;
  opens?: Opening;
  /** Its place in `blocks`; absent for pure control. */
  block?: number;
}

export interface Operation {
  /** Unique in its block. */
  name: string;
  /** The value that it yields: its own name, or for a routing copy the name of what it carries. */
  value: string;
  /** Sorts operations into the order of the formula. */
  line: number;
  opcode: Opcode;
  squarings?: number;
  operands: string[];
  /** The operation of this block that wrote each operand; −1 for one of the block's inputs. */
  producers: number[];
  /** A copy that the compiler added, to bring a value to another memory. */
  routing: boolean;
  /** It writes one of the block's outputs. */
  final: boolean;
  unit: number;
  timing: number;
  start: number;
  wait?: Wait;
}

/** The schedule that all blocks of one name share. */
export interface Schedule {
  name: string;
  role: Block['role'];
  /** In order of issue. */
  operations: Operation[];
  cycles: number;
  lowerBound: number;
  /** Cycles of loop control that a pass adds, where this block is a loop's whole body. */
  loopControl: number;
}

export interface BlockUse {
  title: string;
  schedule: number;
  /** The address of its first instruction. */
  entry: number;
  /** So many of its last cycles pass beside what follows it. */
  overlap?: number;
  /** In a person's algorithm. */
  line?: number;
}

export interface Image extends Interface, Pick<Program, 'anyCurve'> {
  phases: Omit<Phase, 'body'>[];
  /** For a program that a person wrote: the line of each instruction, or 0 in the check. */
  lines?: number[];
  instructions: Instruction[];
  schedules: Schedule[];
  blocks: BlockUse[];
  variables: (Variable & { slot: number })[];
}

/** As `kPhases` in image.hpp. A trace has four bits for a step's phase. */
export const MOST_PHASES = 15;

/** The phase that `withCheck` puts first. */
export const CHECK_PHASE = 'check';

/** What an image keeps of its program as it is. */
export function declarationsOf({
  inputs,
  outputs,
  phases,
  anyCurve,
}: Program): Pick<Image, keyof Interface | 'phases' | 'anyCurve'> {
  if (phases.length > MOST_PHASES)
    throw new InputError(`A program may have ${MOST_PHASES} phases; this has ${phases.length}.`);
  const twice = phases.find(({ name }, i) => phaseNumber({ phases }, name) < i);
  if (twice) throw new InputError(`The program has two phases called ${twice.name}.`);
  return { inputs, outputs, anyCurve, phases: phases.map(({ name, title }) => ({ name, title })) };
}

/** Its place in the image's list, or −1. */
export const phaseNumber = ({ phases }: Pick<Image, 'phases'>, phase?: string): number =>
  phases.findIndex(({ name }) => name === phase);

export const phaseTitle = (image: Image, phase: string): string =>
  image.phases[phaseNumber(image, phase)].title;

/** The port through which an issue reads one of its operands; none if that is chained. */
export function sourcePort(machine: Machine, issue: Issue, operand: number): number | undefined {
  const { links, timings } = machine.units[issue.unit];
  return links[timings[issue.timing].reads[operand].link].ports[issue.sources[operand].route];
}

/** The unit that an operand comes straight from, if it is chained. */
export function sourceUnit(machine: Machine, issue: Issue, operand: number): number | undefined {
  const { links, timings } = machine.units[issue.unit];
  return links[timings[issue.timing].reads[operand].link].from;
}

/** Whether its immediate is an address. */
export const hasTarget = ({ jump }: Instruction): boolean =>
  !['next', 'halt', 'refuse', 'return'].includes(jump);

/** The code of two images, one after the other. All else is the first's. */
export function followedBy(first: Image, second: Image): Image {
  const [start, blocks, schedules] = [first.instructions, first.blocks, first.schedules].map(
    ({ length }) => length,
  );
  const moved = second.instructions.map((each) => ({
    ...each,
    ...(hasTarget(each) && { immediate: each.immediate + start }),
    ...(each.block !== undefined && { block: each.block + blocks }),
  }));
  return {
    ...first,
    instructions: [...first.instructions, ...moved],
    schedules: [...first.schedules, ...second.schedules],
    blocks: [
      ...first.blocks,
      ...second.blocks.map((use) => ({
        ...use,
        entry: use.entry + start,
        schedule: use.schedule + schedules,
      })),
    ],
  };
}

/** Whether no jump depends on an input, so that every run with a result is equally long. */
export function isConstantTime({ instructions }: Image): boolean {
  const onData: Jump[] = ['bit', 'noBit', 'zero', 'nonzero'];
  return instructions.every(({ jump, steady }) => steady || !onData.includes(jump));
}
