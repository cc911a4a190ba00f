// What a kind of unit must say of itself. Its folder also holds its Verilog and, if it has inner
// steps to show, a steps.ts.
import type { Field } from '../math';
import type {
  Blueprint,
  CostTerms,
  Link,
  Machine,
  ModuleParameters,
  Opcode,
  ReservedSlot,
  Timing,
  Unit,
  UnitPlan,
  Wire,
} from '../model';
import type { HostBus } from './controllers/driver';

/** A whole number that a blueprint may give a unit, or with `list` a rising series of them. */
export interface UnitSetting {
  range(field: Field): [least: number, most: number];
  usual(field: Field): number | number[];
  list?: { longest: number };
}

/** Where one unit stands. */
export interface UnitSite extends Pick<Machine, 'field' | 'shifter' | 'order'> {
  blueprint: Blueprint;
  plan: UnitPlan;
  settings: NonNullable<Unit['settings']>;
  /** The word that its module works in, and how many make an element. */
  wordBits: number;
  words: number;
  /** Present if a host starts each operation over a bus. */
  bus?: HostBus;
  portsOf(wire: Wire): number[];
}

interface Module {
  /** How it computes, in a few words. */
  method: string;
  parameters: ModuleParameters;
  /** Its products carry a factor 2^−montgomeryBits. */
  montgomeryBits?: number;
}

export interface Ability {
  opcode: Opcode;
  squarings?: number;
  /** Cycles until its result can be read from registers; one if not given. */
  latency?: number;
  /** Cycles until it takes the next, if that is not its latency. */
  interval?: number;
  /** Its operands must stay until its result stands. */
  holds?: boolean;
  /** Where its module names several `links`: the one for each operand, and those that it writes. */
  reads?: number[];
  writes?: number[];
}

/** It finds its operands at `a_i` and `b_i`, and leaves `result_o`. Its links give it its tables. */
export interface WiredModule extends Module {
  /** In the order of its `op_i`. */
  abilities: Ability[];
  /** On a RAM, if not one on the plan's `ports`. */
  links?: Pick<Link, 'id' | 'ports'>[];
  own?: Unit['own'];
}

/** It asks for each word by role and number. */
export interface RequestingModule extends Module {
  /** In the order of its `op_i`. */
  timings: Timing[];
  /** The width of `op_i`, if that does not follow from the number of its tables. */
  opBits?: number;
  /** By default one, `mem`, on the plan's `ports`. */
  links?: Pick<Link, 'id' | 'ports'>[];
  /** What it expects the host to have loaded. */
  constants?: Omit<ReservedSlot, 'slot'>[];
  /** Its tables include the plan's idle cycles, which then pass before a buffer is emptied. */
  idles?: boolean;
}

interface KindBase {
  /** Its name in a blueprint. Kinds that do one job in different fields or on different wires share one. */
  type: string;
  label: string;
  purpose: Unit['purpose'];
  /** A unit's id is one of these, with or without a number. By default its purpose gives one. */
  prefixes?: string[];
  module: string;
  cost: CostTerms;
  /** The products that it gives to DSP blocks, as their operands' widths. Other chips have narrower blocks, or none. */
  dspProducts?(parameters: Record<string, number>): [number, number][];
  suits(field: Field): boolean;
  settings?: Record<string, UnitSetting>;
}

export interface WiredKind extends KindBase {
  protocol: 'wires';
  wires: Wire[];
  /** Its link gathers an element from words of any width. */
  word?: 'memory';
  describe(site: UnitSite): WiredModule;
}

export interface RequestingKind extends KindBase {
  protocol: 'requests';
  /** If not `ports`. It is then for block RAMs alone. */
  wires?: Wire[];
  /** Its word: the memory's, the one that the design computes in, or one of its own. */
  word: 'memory' | 'design' | ((field: Field) => number);
  /** It has several operations in flight, so it cannot idle after one. */
  pipelined?: boolean;
  /** Why it cannot be wired so, if it cannot. */
  faultOf?(plan: UnitPlan, blueprint: Blueprint): string | undefined;
  describe(site: UnitSite): RequestingModule;
}

export type UnitKind = WiredKind | RequestingKind;

export const isPrimeField = ({ kind }: Field): boolean => kind === 'prime';
export const isBinaryField = ({ kind }: Field): boolean => kind === 'binary';
export const wholeElement = ({ bits }: Field): number => bits;
