// Binary-field units that are wired straight to the ports of registers, or to each other. A unit
// has one timing table for each setting of the multiplexers around it.
import { hasResult, type Opcode } from '../model/formula';
import type { Field } from '../math/fields';
import { fieldParameters } from './full-width';
import type { Access, Link, Machine, Memory, Port, Timing, Unit } from '../model/machine';

interface Ability {
  opcode: Opcode;
  squarings?: number;
  /** Cycles until its result can be read from memory; one if not given. */
  latency?: number;
}

/** What a unit is, apart from its wires. The order of its abilities is its module's `op_i`. */
export interface Block extends Pick<Unit, 'kind' | 'method' | 'rtl'> {
  abilities: Ability[];
}

/** A unit's wires. An input is a read port's number, or the id of an earlier unit. */
export interface Wired {
  id: string;
  name: string;
  block: Block;
  a: (number | string)[];
  b?: (number | string)[];
  /** The write ports that it can reach, each as its number in every memory. */
  writes: number[][];
}

/** A flag or a scalar bit is stored as its cycle ends, and can steer the jump that ends the next. */
const CONTROL_LATENCY = 2;

export function parallelKaratsuba(field: Field): Block {
  const low = 2 ** Math.floor(Math.log2(field.bits - 1));
  return {
    kind: 'multiplier',
    method: `bit-parallel Karatsuba, ${low} + ${field.bits - low}`,
    abilities: [{ opcode: 'mul' }],
    rtl: { module: 'ls_parallel_multiplier', parameters: fieldParameters(field) },
  };
}

/** Karatsuba's three half-size products pass through one array, one in each cycle. */
export function threeCycleKaratsuba(field: Field): Block {
  return {
    kind: 'multiplier',
    method: `Karatsuba, 3 × ${Math.ceil(field.bits / 2)} bits`,
    abilities: [{ opcode: 'mul', latency: 3 }],
    rtl: { module: 'ls_three_cycle_multiplier', parameters: fieldParameters(field) },
  };
}

export function wiredSquarer(field: Field): Block {
  return {
    kind: 'squarer',
    method: 'wires and XORs',
    abilities: [{ opcode: 'sqr' }],
    rtl: { module: 'ls_square', parameters: fieldParameters(field) },
  };
}

export function squarerCascade(field: Field, taps: number[]): Block {
  const list = taps.toReversed().map((tap) => `16'd${tap}`);
  return {
    kind: 'squarer',
    method: `${taps.at(-1)} squarers, tapped at ${taps.join(', ')}`,
    abilities: taps.map((tap) => ({ opcode: 'sqr', squarings: tap > 1 ? tap : undefined })),
    rtl: {
      module: 'ls_square_cascade',
      parameters: { ...fieldParameters(field), TAPS: taps.length, DEPTHS: `{${list.join(', ')}}` },
    },
  };
}

/** A `general` one also copies, and tests for zero. */
export function xorGates(field: Field, general: boolean): Block {
  const more: Ability[] = [{ opcode: 'copy' }, { opcode: 'test', latency: CONTROL_LATENCY }];
  return {
    kind: 'adder',
    method: `${field.bits} XORs`,
    abilities: [{ opcode: 'add' }, ...(general ? more : [])],
    rtl: { module: general ? 'ls_xor_unit' : 'ls_xor', parameters: { M: field.bits } },
  };
}

export function wideShifter(field: Field, bits: number): Block {
  return {
    kind: 'shifter',
    method: `${bits} bits`,
    abilities: [{ opcode: 'load', latency: CONTROL_LATENCY }],
    rtl: { module: 'ls_wide_shifter', parameters: { WORD: field.bits, BITS: bits } },
  };
}

function timingOf(
  links: Link[],
  { latency = 1, ...ability }: Ability,
  inputs: number[],
  output?: number,
): Timing {
  const reads = inputs.map((link) => ({ link, from: 0, to: 1, shared: true }));
  const fetched = reads.filter(({ link }) => links[link].from === undefined);
  const stored = output === undefined ? [] : [{ link: output, from: latency - 1, to: latency }];
  return {
    ...ability,
    latency,
    initiationInterval: hasResult(ability.opcode) ? latency : 1,
    holds: [...fetched, ...stored],
    reads,
    write: output === undefined ? undefined : { link: output, from: latency, to: latency },
    accesses: [
      ...fetched.map((read): Access => ({
        offset: 0,
        link: read.link,
        role: read === reads[0] ? 'a' : 'b',
        word: 0,
        write: false,
      })),
      ...stored.map(({ link, from }): Access => ({
        offset: from,
        link,
        role: 'result',
        word: 0,
        write: true,
      })),
    ],
    stages: [{ kind: 'compute', from: 0, to: latency }],
  };
}

/** `wired` is in the order in which values can flow within a cycle. */
export function directUnits(wired: Wired[]): Unit[] {
  return wired.map(({ id, name, block: { abilities, ...block }, a, b = [], writes }) => {
    const links: Link[] = [];
    const [first, second] = Object.entries({ a, b }).map(([operand, inputs]) =>
      inputs.map((input) => {
        const link =
          typeof input === 'number'
            ? { id: `${operand}_port`, ports: [input] }
            : {
                id: `${operand}_${input}`,
                ports: [],
                from: wired.findIndex((each) => each.id === input),
              };
        return links.push(link) - 1;
      }),
    );
    const outputs = writes.map(
      (ports, i) => links.push({ id: writes.length > 1 ? `out${i + 1}` : 'out', ports }) - 1,
    );
    const feedsOthers = wired.some((other) => [...other.a, ...(other.b ?? [])].includes(id));
    const timings = abilities.flatMap((ability) => {
      const binary = ability.opcode === 'mul' || ability.opcode === 'add';
      const choices = first.flatMap((x) => (binary ? second.map((y) => [x, y]) : [[x]]));
      const ways = !hasResult(ability.opcode)
        ? [undefined]
        : feedsOthers
          ? [undefined, ...outputs]
          : outputs;
      return choices.flatMap((inputs) =>
        ways.map((output) => timingOf(links, ability, inputs, output)),
      );
    });
    return { id, name, ...block, links, timings };
  });
}

export interface Registers extends Pick<Machine, 'memories' | 'ports'> {
  /** The read ports, memory by memory. */
  reads: number[];
  /** Each write port, as its number in every memory. */
  writes: number[][];
}

/** Mirrored register memories: each has read ports of its own, and every write goes to all. */
export function mirroredRegisters(
  banks: (Omit<Memory, 'kind'> & { reads: string[] })[],
  writeNames: string[],
): Registers {
  const ports = banks.flatMap(({ reads }, memory): Port[] => [
    ...reads.map((name): Port => ({ name, memory, only: 'read' })),
    ...writeNames.map((name): Port => ({ name, memory, only: 'write' })),
  ]);
  const numbers = (test: (port: Port) => boolean): number[] =>
    ports.flatMap((port, i) => (test(port) ? i : []));
  return {
    memories: banks.map(({ id, name }) => ({ id, name, kind: 'registers' })),
    ports,
    reads: numbers(({ only }) => only === 'read'),
    writes: writeNames.map((wanted) =>
      numbers(({ name, only }) => only === 'write' && name === wanted),
    ),
  };
}
