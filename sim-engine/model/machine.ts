// The one description of a machine. The scheduler, the core, the HDL and the drawings all read it.
import type { Field } from '../math';
import type { Opcode } from './formula';
import type { OwnUnit } from './own-unit';

/** What a word on a link belongs to. The last three sit in slots that the machine reserves. */
export const ROLES = ['a', 'b', 'result', 'modulus', 'inverse', 'partial'] as const;
export type Role = (typeof ROLES)[number];

/** Cycles counted from an operation's issue; `to` is excluded. */
export interface Window {
  from: number;
  to: number;
}

export interface LinkWindow extends Window {
  link: number;
  /** A read that others may join: the same slot through the same port in the same cycles. */
  shared?: boolean;
}

/** One word through one link. A RAM answers a read in the cycle after `offset`, and registers at once. */
export interface Access {
  offset: number;
  link: number;
  role: Role;
  word: number;
  write: boolean;
  /** Cycles before `offset` in which the port is already taken, to set the address up. */
  setup?: number;
  /** For a partial product: how many words of the multiplier it already includes. */
  round?: number;
  /** For a sum that is written before its last carry is known: which of the two candidates this is. */
  candidate?: 'plain' | 'corrected';
}

export interface Stage extends Window {
  /**
   * `idle` pads our unit out to a latency that a paper states. In `command` it waits for its host, and in
   * `hold` for the bus.
   */
  kind: 'read' | 'compute' | 'write' | 'idle' | 'command' | 'hold';
  /** A stage of a pipeline has a name, and holds one operation at a time. */
  name?: string;
}

/** One transfer on the host's bus. The word moves in its last cycle. */
export interface Transfer extends Window {
  write: boolean;
  address: number;
  carries: 'a' | 'b' | 'result' | 'command' | 'status';
  /** Which word of an operand or result; a command's top byte; the status's busy bits. */
  detail: number;
}

export interface HostWork extends Window {
  kind: 'transfer' | 'wait';
  label: string;
}

/** A product's part in a command that starts two. In a shared pair they have an operand in common. */
export type PairPart = 'lead' | 'follow' | 'leadShared' | 'followShared';

/** The timing table of one operation: the only statement of timing that there is. */
export interface Timing {
  opcode: Opcode;
  /** For `sqr`: how many times in a row, if more than once. */
  squarings?: number;
  /** Which of the machine's `arithmetics` it works in, if not the first. */
  arithmetic?: number;
  /** Present if it is made for one of the machine's two moduli. That of the field is then built in. */
  modulo?: 'field' | 'order';
  /** A person's own unit does this instead, so nothing is scheduled on it. */
  retired?: boolean;
  /** The result, flag or shifter content exists from this offset on. */
  latency: number;
  /** The unit accepts its next operation this many cycles after this one. */
  initiationInterval: number;
  /** When every port of a link is taken. */
  holds: LinkWindow[];
  /** When each operand must stand unchanged in memory, or at the unit that it is chained from. */
  reads: LinkWindow[];
  /**
   * When the destination is being overwritten. For registers that is the edge that ends a cycle, so
   * the window is empty. Absent if the result only goes on to chained units.
   */
  write?: LinkWindow;
  /** In order of offset. */
  accesses: Access[];
  stages: Stage[];
  /** When the unit itself works, if not from its issue until it takes the next operation. */
  busy?: Window;
  /** What a host does to drive it, and the transfers among that. */
  host?: HostWork[];
  transfers?: Transfer[];
  part?: PairPart;
  /** For the lead of a pair: when its partner is issued. */
  partnerAt?: number;
}

export interface Port {
  name: string;
  memory: number;
  /** Absent if it can do either. */
  only?: 'read' | 'write';
}

export interface Memory {
  id: string;
  name: string;
  /**
   * `ram`: true dual-port block RAM. `twin`: the same, with room for both candidates of a sum and a
   * flag that says which is right. `simple`: block RAM whose port A reads and whose port B writes,
   * which doubles its width. `registers`: each cycle reads first and writes last.
   * `software`: a host's own, which is no part of the hardware.
   */
  kind: 'ram' | 'twin' | 'simple' | 'registers' | 'software';
}

/** A unit's way to memory. A read uses one of the ports, and a write uses all of them. */
export interface Link {
  id: string;
  ports: number[];
  /** In place of ports: the earlier unit whose result it takes within the same cycle. */
  from?: number;
  /** On `wires` an element is there in the cycle of the issue. With `requests` a unit asks for each word. */
  protocol: 'wires' | 'requests';
  /** The width of a word on the unit's side. Without a buffer, it is also the memory's. */
  wordBits: number;
  /** Present if whole operands and the result wait in registers while the unit computes. */
  buffer?: { computeCycles: number };
  /** Present if the link makes the requests for a module on wires, which takes `cycles`. */
  latch?: { cycles: number };
}

/** Verilog constants. A list is of 16-bit numbers, the highest first. */
export type ModuleParameters = Record<string, number | string | number[]>;

export interface Unit {
  id: string;
  name: string;
  purpose: 'multiplier' | 'squarer' | 'adder' | 'shifter' | 'host';
  /** How it computes, in a few words. */
  method: string;
  /** The value in force of each setting of its kind. */
  settings?: Record<string, number | number[]>;
  links: Link[];
  timings: Timing[];
  /** The slot of its running sum, if it keeps one in memory. */
  partialSlot?: number;
  /** Its module in the RTL library, with Verilog constants for the parameters. Software has none. */
  rtl: {
    module: string;
    parameters: ModuleParameters;
    /** The width of its `op_i`, if that does not follow from the number of its tables. */
    opBits?: number;
  };
  /** Present if a person brought it. `adapter` is the text of the module in `rtl`, if it has one. */
  own?: OwnUnit & { adapter?: string };
}

/** A slot that units address by themselves, in every memory. */
export interface ReservedSlot {
  slot: number;
  role: 'modulus' | 'inverse' | 'partial';
  name: string;
  meaning: string;
  /** What the host loads there. */
  value?: bigint;
  /** It takes the place of its namesake in a block that works modulo the order. */
  ofOrder?: boolean;
}

export const ISSUE_RULES = ['free', 'serial', 'paired', 'simd', 'chained'] as const;

export interface Sequencer {
  /** The units behind each field of the instruction word; a field starts one operation at a time. */
  fields: number[][];
  /** Cycles that it takes to fetch an instruction, beyond issuing it. */
  fetch: number;
  /**
   * `serial`: an instruction starts once the one before it has finished, and control takes
   * instructions of its own. `paired`: the same, but one command may start two multiplications.
   * `simd`: units start together, and all do the same kind of operation. `chained`: every
   * operation takes one cycle, and may feed others within it.
   */
  issue: (typeof ISSUE_RULES)[number];
  programDepth: number;
  /** People may write its program themselves, in the language of `assembly/`. */
  instructionSet?: boolean;
}

/** The hardware that a host drives over its bus. */
export type Peripheral =
  /** Multipliers behind two operand registers. */
  | { kind: 'multipliers' }
  /** Units and their RAM, which take commands. The second of a pair starts `delays` after the first. */
  | { kind: 'datapath'; datapath: Machine; delays: { follow: number; followShared: number } };

/** What an operation computes modulo, and the factor 2^−montgomeryBits that a product carries. */
export interface Arithmetic {
  field: Field;
  montgomeryBits: number;
}

/** It shows a scalar of `bits` from the top. Its column, of `teeth` bits, is a comb's unless it has `digits`. */
export interface Shifter {
  bits: number;
  teeth: number;
  digits?: 'window' | 'pair';
  /** A load sets the top bit, and clears this many low ones. */
  clamp?: number;
}

export interface Machine {
  /** Its elements are what a slot holds. With an `order`, it has the bits of the wider of the two. */
  field: Field;
  /** A second modulus, which a bit of each instruction chooses. */
  order?: bigint;
  /** A program's values are kept in the form that the first has. */
  arithmetics: Arithmetic[];
  /** A slot holds one field element, as `words` words of `wordBits`. */
  wordBits: number;
  words: number;
  /** Slots in each memory. An address means the same variable in all of them. */
  slots: number;
  /** If given, only so many slots hold working values; inputs, outputs and constants lie above them. */
  workingSlots?: number;
  memories: Memory[];
  ports: Port[];
  /** While the core is idle, the host reads through the first of these, and writes through all that can. */
  hostPorts: number[];
  reserved: ReservedSlot[];
  units: Unit[];
  shifter: Shifter;
  sequencer: Sequencer;
  /** Present if a processor runs the program, in place of a sequencer in the hardware. */
  host?: { peripheral?: Peripheral; wait?: 'nops' | 'polling' | 'interrupt' };
}

export const busyWindow = (timing: Timing): Window =>
  timing.busy ?? { from: 0, to: timing.initiationInterval };

export function slotBits(machine: Machine): number {
  return machine.wordBits * machine.words;
}

/** The memories that a link reaches, as a bit mask. */
export function reach(machine: Machine, link: Link): number {
  return link.ports.reduce((mask, port) => mask | (1 << machine.ports[port].memory), 0);
}

/** The memories that an operation writes its result to, as a bit mask. */
export function writtenMemories(machine: Machine, { links }: Unit, { accesses }: Timing): number {
  const written = new Set(accesses.flatMap(({ role, link }) => (role === 'result' ? link : [])));
  return [...written].reduce((mask, link) => mask | reach(machine, links[link]), 0);
}

export function arithmeticOf(
  { arithmetics, order }: Machine,
  { arithmetic = 0 }: Pick<Timing, 'arithmetic'>,
  moduloOrder = false,
): Arithmetic {
  const own = arithmetics[arithmetic];
  return moduloOrder ? { ...own, field: { ...own.field, modulus: order! } } : own;
}

/**
 * Where a shifter's signals are, in a register that a load fills a slot at a time. Its current bit is `length` − 1, and
 * tooth i is `first` + i · `pitch`. If it is `signed`, the teeth are inverted while that bit is 0.
 */
export interface Taps {
  length: number;
  first: number;
  pitch: number;
  signed: boolean;
}

export function tapsOf({ bits, teeth, digits }: Shifter, slot: number): Taps {
  if (digits === 'window') return { length: bits, first: bits - 1 - teeth, pitch: 1, signed: true };
  if (digits === 'pair')
    return { length: slot + bits, first: bits - 1, pitch: slot, signed: false };
  const pitch = Math.ceil(bits / teeth);
  return { length: bits, first: pitch - 1, pitch, signed: false };
}

export function describeShifter({ bits, teeth, digits, clamp }: Shifter): string {
  if (digits)
    return digits === 'pair' ? `2 × ${bits} bits` : `${bits} bits, recodes ${teeth + 1} at a time`;
  return `${bits} bits${clamp ? ', clamps' : ''}`;
}

/** The parameters that every module with a shifter takes, where they differ from a comb's. */
export function tapParameters(shifter: Shifter, slot: number): ModuleParameters {
  const { length, first, pitch, signed } = tapsOf(shifter, slot);
  return {
    BITS: length,
    TEETH: shifter.teeth,
    ...(shifter.digits && { PITCH: pitch, FIRST: first, SIGNED: Number(signed) }),
  };
}

export const isProduct = ({ opcode }: Timing): boolean => opcode === 'mul' || opcode === 'sqr';

export const can = ({ timings }: Unit, opcode: Opcode): boolean =>
  timings.some((timing) => timing.opcode === opcode);

/** Whether a unit writes two candidates of each result, and then says which is right. */
export const writesTwins = (unit: Unit): boolean =>
  unit.timings[0].accesses.some(({ candidate }) => candidate);

/** Whether the host loads the prime, so that one piece of hardware serves many curves. A clamp, a person's module or a reduction that is built in ties it to one. */
export const takesAnyPrime = ({ reserved, shifter, units }: Machine): boolean =>
  reserved.some(({ role }) => role === 'modulus') &&
  !shifter.clamp &&
  !units.some(({ own, timings }) => own || timings.some(({ modulo }) => modulo));

/** A word-serial Montgomery multiplier does. The others read only as many bits as the field has. */
export const readsWholeSlots = ({ reserved }: Machine): boolean =>
  reserved.some(({ role }) => role === 'inverse');

/** Registers answer a read in the same cycle, and a RAM in the next. */
export const isDirect = ({ memories }: Machine): boolean => memories[0].kind === 'registers';

export const isSerial = ({ issue }: Pick<Sequencer, 'issue'>): boolean =>
  issue === 'serial' || issue === 'paired';

/** Whether a unit has several operations in flight at once. */
export const isPipelined = ({ timings }: Unit): boolean =>
  timings[0].stages.some(({ name }) => name);

/** "RAM 1 port A". */
export function portName(machine: Machine, port: number): string {
  const { memory, name, only } = machine.ports[port];
  if (machine.memories[memory].kind === 'software')
    return `${machine.memories[memory].name}, ${name}`;
  return `${machine.memories[memory].name} ${isDirect(machine) ? `${name} ${only}` : `port ${name}`}`;
}

/** The slot behind a role that no instruction names. */
export function reservedSlot(
  machine: Machine,
  unit: Unit,
  role: Role,
  ofOrder = false,
): number | undefined {
  if (role === 'partial') return unit.partialSlot;
  return machine.reserved.find(
    (reserved) => reserved.role === role && !!reserved.ofOrder === ofOrder,
  )?.slot;
}

export const hasMontgomeryForm = ({ arithmetics }: Machine): boolean =>
  arithmetics.some(({ montgomeryBits }) => montgomeryBits > 0);
