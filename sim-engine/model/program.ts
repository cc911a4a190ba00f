// An algorithm is straight-line blocks inside a small control skeleton.
import { parseFormula, type Formula } from './formula';

/**
 * What the sequencer XORs into an address: nothing, the scalar's current bit, its current
 * column of bits, or the zero flag. The first swaps, the second looks up, the last selects in fixed time.
 */
export const INDEXES = ['direct', 'bit', 'column', 'zero'] as const;
export type Index = (typeof INDEXES)[number];

/** What a host writes before each run. With neither `bits` nor `elements`, it is one field element. */
export interface Input {
  name: string;
  /** A core wipes it when it forgets. */
  secret: boolean;
  /** It is an integer this wide, in as many slots as that takes. */
  bits?: number;
  /** It is a group of field elements with these names, such as a point. */
  elements?: string[];
}

/** All that a host needs to know of a program. Each output is one field element. */
export interface Interface {
  inputs: Input[];
  outputs: string[];
}

/** The value of each input, by name: a bigint, or a group's by element. Other keys are not read. */
export type Inputs = Record<string, unknown>;

/** Where a variable's value comes from, or goes, outside the program. */
export type Exchange =
  /** `value` is as it is stored: in Montgomery form, it is a number times 2^montgomeryBits. */
  | {
      kind: 'constant';
      value: bigint;
      meaning: string;
      montgomeryBits?: number;
      moduloOrder?: boolean;
    }
  /** One of a group's elements, a slot's worth of an integer, or else the whole input. */
  | { kind: 'input'; input: string; element?: string; fromBit?: number }
  | { kind: 'output'; output: string };

/** Storage that outlives a block. */
export interface Variable {
  name: string;
  /** A power of two, for variables that are indexed. */
  size?: number;
  /** What its elements are called, if not by its name and their number. */
  names?: string[];
  /** It is kept only where the first unit of this kind reads, and not in every memory. */
  feeds?: 'multiplier' | 'adder';
  exchange?: Exchange;
}

export interface Place {
  variable: string;
  element: number;
  index: Index;
}

export interface Block {
  /** Blocks of one name share one schedule, so they may differ only in their variables. */
  name: string;
  title: string;
  /** The group operations are where the time goes; they get the longest search. */
  role: 'double' | 'add' | 'step' | 'other';
  formula: Formula;
  inputs: Record<string, Place>;
  outputs: Record<string, Place>;
  /** Variables that hold nothing while it runs, so that its temporaries may take their slots. */
  borrows?: string[];
  /** Its operands may lie above the modulus. */
  unreduced?: boolean;
  /** It works modulo the group's order, and not in the curve's field. */
  moduloOrder?: boolean;
  /** Where it stands in a person's text. */
  line?: number;
}

/** What decides a branch, besides the program's constants. */
export type Dependence = 'nothing' | 'public' | 'secret';

export interface Branching {
  /** Unknown for a branch that no text has. */
  depends?: Dependence;
  line?: number;
}

export type Statement =
  | { kind: 'block'; block: Block }
  | ({
      kind: 'if';
      on: 'bit' | 'zero' | 'reuse';
      then: Statement[];
      otherwise: Statement[];
    } & Branching)
  | { kind: 'repeat'; count: number; body: Statement[] }
  | ({
      /** One pass for each digit in the shifter, from the top. */
      kind: 'scan';
      of: 'scalar' | 'exponent';
      digit: 'bit' | 'column' | 'window';
      /** How far the shifter moves after each pass. */
      shifts: number;
      count: number;
      /** If given, leading zeros are skipped, and this runs in place of `body` at the first one. */
      first?: Statement[];
      body: Statement[];
    } & Branching)
  | { kind: 'call'; routine: string }
  | { kind: 'shift' }
  /** Counts a pass of its loop, and leaves the loop if that was the last. */
  | { kind: 'next' }
  /** Halts with the outputs as they stand. */
  | { kind: 'stop' }
  /** Halts without a result. */
  | { kind: 'refuse' }
  /** Goes on if the zero flag is set, and otherwise refuses. */
  | { kind: 'require' };

export type Scan = Extract<Statement, { kind: 'scan' }>;

/** A part of a run whose cycles are counted together. */
export interface Phase {
  name: string;
  title: string;
  body: Statement[];
}

/** What a program asks of a machine, besides operations and room. */
export interface Needs {
  /** A comb's column, a signed window, or a bit from each of two scalars. `teeth` is the width of its index. */
  digits?: { kind: 'column' | 'window' | 'pair'; teeth: number };
  /** A second modulus. */
  order?: bigint;
  /** The width of its widest plain number, which may fill an element's last byte. */
  bits?: number;
}

/** A run ends with its outputs written, and the zero flag set if the result is infinity. */
export interface Program extends Interface {
  variables: Variable[];
  /** In the order in which they run. */
  phases: Phase[];
  /** A routine may not call, nor loop: there is one return address and one counter. */
  routines: Record<string, Statement[]>;
  needs?: Needs;
  /** What a random factor multiplies, if not all that a ladder's step writes. */
  blinded?: Place[];
  /** Only its constants depend on the curve, so a host may load another. */
  anyCurve?: boolean;
  /** The texts of ours that it was made from. */
  libraries?: string[];
}

/** A piece of a program, with the storage that it needs. */
export interface Fragment {
  variables: Variable[];
  statements: Statement[];
}

export type Binding = Record<string, Place | string>;

export function at(variable: string, element = 0, index: Index = 'direct'): Place {
  return { variable, element, index };
}

const toPlace = (place: Place | string): Place => (typeof place === 'string' ? at(place) : place);

interface BlockSource {
  name: string;
  title: string;
  role?: Block['role'];
  text: string;
  /** An input that is not listed reads the variable of its own name. */
  inputs?: Binding;
  outputs?: Binding;
  unreduced?: boolean;
  borrows?: string[];
}

export function block({ text, inputs = {}, outputs = {}, ...rest }: BlockSource): Statement {
  const formula = parseFormula(text);
  return {
    kind: 'block',
    block: {
      role: 'other',
      ...rest,
      formula,
      inputs: Object.fromEntries(
        formula.inputs.map((name) => [name, toPlace(inputs[name] ?? name)]),
      ),
      outputs: Object.fromEntries(
        Object.entries(outputs).map(([name, place]) => [formula.finals.get(name), toPlace(place)]),
      ),
    },
  };
}

/** Tests a variable, and branches on the answer. */
export function ifZero(variable: string, then: Statement[], otherwise: Statement[]): Statement[] {
  const test = block({
    name: `test-${variable}`,
    title: `Is ${variable} zero?`,
    text: `test(${variable})`,
  });
  return [test, { kind: 'if', on: 'zero', then, otherwise }];
}

export function mayAlias(a: Place, b: Place): boolean {
  return a.variable === b.variable && (a.index !== b.index || a.element === b.element);
}

/** Every statement, each before those within it. */
export function statementsIn(statements: Statement[]): Statement[] {
  return statements.flatMap((each) => {
    const { then, otherwise, first, body } = each as Partial<
      Record<'then' | 'otherwise' | 'first' | 'body', Statement[]>
    >;
    return [each, ...statementsIn([then, otherwise, first, body].flatMap((part) => part ?? []))];
  });
}

/** All that such a branch decides is whether the run is refused. */
export const onlyRefuses = (statement: Statement): boolean =>
  statement.kind === 'if' &&
  statement.then.length + statement.otherwise.length > 0 &&
  [...statement.then, ...statement.otherwise].every(({ kind }) => kind === 'refuse');

/** The blocks that can run, in the order in which they are written. */
export function blocksIn(parts: (Statement | Phase)[]): Block[] {
  return parts.flatMap((part) => {
    if (!('kind' in part)) return blocksIn(part.body);
    if (part.kind === 'block') return part.block;
    if (part.kind === 'if') return blocksIn([...part.then, ...part.otherwise]);
    if (!('body' in part) || part.count === 0) return [];
    return blocksIn([...(('first' in part && part.first) || []), ...part.body]);
  });
}

export const allBlocks = ({ phases, routines }: Pick<Program, 'phases' | 'routines'>): Block[] =>
  blocksIn([...phases, ...Object.values(routines).flat()]);

export const bodyOf = ({ phases }: Program, phase: string): Statement[] =>
  phases.find(({ name }) => name === phase)?.body ?? [];

/** A program's phases, with other bodies for those that are named. */
export const withBodies = ({ phases }: Program, bodies: Record<string, Statement[]>): Phase[] =>
  phases.map((phase) => ({ ...phase, body: bodies[phase.name] ?? phase.body }));
