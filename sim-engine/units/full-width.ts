// Binary-field units that take a whole element in one access. An access lasts two cycles: the
// address is set up in the first, and the RAM is strobed in the second.
import { hasResult, type Opcode } from '../model/formula';
import { lowTerms, type Field } from '../math/fields';
import type { Access, LinkWindow, Role, Stage, Timing, Unit } from '../model/machine';

export interface FullWidth {
  id: string;
  name: string;
  field: Field;
  ports: number[];
}

const transfer = (from: number): LinkWindow => ({ link: 0, from, to: from + 2 });

function strobe({ from }: LinkWindow, role: Role): Access {
  return { offset: from + 1, link: 0, role, word: 0, write: role === 'result', setup: 1 };
}

function busTiming(
  opcode: Opcode,
  operands: number,
  computeCycles: number,
  shared = false,
  hold = 0,
): Timing {
  const reads = Array.from({ length: operands }, (_, i) => ({ ...transfer(2 * i), shared }));
  const loaded = 2 * operands;
  const write = hasResult(opcode) ? transfer(loaded + computeCycles + hold) : undefined;
  const latency = write?.to ?? loaded + computeCycles;
  const stages: Stage[] = [
    { kind: 'read', from: 0, to: loaded },
    { kind: 'compute', from: loaded, to: loaded + computeCycles },
    { kind: 'hold', from: loaded + computeCycles, to: loaded + computeCycles + hold },
    { kind: 'write', from: loaded + computeCycles + hold, to: latency },
  ];
  return {
    opcode,
    latency,
    initiationInterval: latency,
    holds: write ? [...reads, write] : reads,
    reads,
    write,
    accesses: [
      ...reads.map((read, i) => strobe(read, i === 0 ? 'a' : 'b')),
      ...(write ? [strobe(write, 'result')] : []),
    ],
    stages: stages.filter(({ from, to }) => from < to),
  };
}

/** The reduction polynomial, as the RTL takes it: a list of 16-bit exponents. */
export function fieldParameters(field: Field): Record<string, number | string> {
  const terms = lowTerms(field);
  const exponents = terms.map((exponent) => `16'd${exponent}`).join(', ');
  return { M: field.bits, TERMS: terms.length, EXPONENTS: `{${exponents}}` };
}

/** The most cycles for which the multiplier can hold a product back. */
const LONGEST_HOLD = 3;

export interface MultiplierOptions {
  /** It can take an operand off the bus while another multiplier does. */
  listens: boolean;
  /** Its operation number delays its write, which widens the gap on the bus for another unit. */
  holds: boolean;
}

/** Least significant digit first: ceil(m / digit) cycles between its reads and its write. */
export function digitSerialMultiplier(
  { id, name, field, ports }: FullWidth,
  digit: number,
  { listens, holds }: MultiplierOptions,
): Unit {
  const digits = Math.ceil(field.bits / digit);
  return {
    id,
    name,
    kind: 'multiplier',
    method: `digit-serial, D = ${digit}`,
    links: [{ id: 'mem', ports }],
    timings: Array.from({ length: holds ? 1 + LONGEST_HOLD : 1 }, (_, hold) =>
      busTiming('mul', 2, digits, listens, hold),
    ),
    rtl: {
      module: 'ls_digit_multiplier',
      parameters: { ...fieldParameters(field), D: digit },
      opBits: 2,
    },
  };
}

export function binarySquarer({ id, name, field, ports }: FullWidth): Unit {
  return {
    id,
    name,
    kind: 'squarer',
    method: 'wires and XORs',
    links: [{ id: 'mem', ports }],
    timings: [busTiming('sqr', 1, 0)],
    rtl: { module: 'ls_squarer', parameters: fieldParameters(field) },
  };
}

/** The order of its operations is the module's `op_i`. */
export function binaryAdder({ id, name, field, ports }: FullWidth): Unit {
  return {
    id,
    name,
    kind: 'adder',
    method: `${field.bits} XORs`,
    links: [{ id: 'mem', ports }],
    timings: [busTiming('add', 2, 0), busTiming('copy', 1, 0), busTiming('test', 1, 2)],
    rtl: { module: 'ls_binary_adder', parameters: { M: field.bits } },
  };
}
