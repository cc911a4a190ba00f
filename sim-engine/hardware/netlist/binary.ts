// As much of WebAssembly's binary format as a netlist needs.

export type Code = number[];

export interface WasmFunction {
  /** Exported under this name. */
  name?: string;
  /** The number of its parameters and of its results, all i32. By default it has neither. */
  arity?: [0, 0] | [0, 1] | [1, 1];
  locals?: [count: number, type: number];
  code: Code;
}

export const I32 = {
  type: 0x7f,
  isZero: 0x45,
  greater: 0x4a,
  atLeast: 0x4f,
  add: 0x6a,
  sub: 0x6b,
  mul: 0x6c,
  shr: 0x76,
  wrap: 0xa7,
  load: [0x28, 2],
};
export const I64 = { type: 0x7e, isZero: 0x50, extend: 0xad };
export const LOCAL = { get: 0x20, set: 0x21, tee: 0x22 };
export const MEMORY = {
  size: [0x3f, 0],
  grow: [0x40, 0],
  fill: [0xfc, 11, 0],
  init: [0xfc, 8, 0, 0],
};
export const [BLOCK, LOOP, IF] = [2, 3, 4].map((opcode) => [opcode, 0x40]);
export const [END, BRANCH, BRANCH_IF, CALL, DROP] = [0x0b, 0x0c, 0x0d, 0x10, 0x1a];
export const PAGE_BITS = 16;

/** What follows the operands of each operation on words. */
export const OPERATORS: Record<string, Code> = {
  hold: [],
  select: [I32.wrap, 0x1b],
  eq: [0x51, I64.extend],
  lt: [0x54, I64.extend],
  leadingZeros: [0x79],
  countOnes: [0x7b],
  add: [0x7c],
  sub: [0x7d],
  mul: [0x7e],
  div: [0x80],
  and: [0x83],
  or: [0x84],
  xor: [0x85],
  shl: [0x86],
  shr: [0x88],
};

/** LEB128. */
export const unsigned = (value: number): Code =>
  value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];

function signed(value: bigint): Code {
  const low = Number(value & 127n);
  return value >= -64n && value < 64n ? [low] : [low | 128, ...signed(value >> 7n)];
}

export const i32 = (value: number): Code => [0x41, ...signed(BigInt(value))];
export const i64 = (value: bigint): Code => [0x42, ...signed(BigInt.asIntN(64, value))];
export const load = (offset: number): Code => [0x29, 2, ...unsigned(offset)];
export const store = (offset: number): Code => [0x37, 2, ...unsigned(offset)];

const sized = (bytes: Code): Code => unsigned(bytes.length).concat(bytes);
const vector = (items: Code[]): Code => unsigned(items.length).concat(...items);
const section = (id: number, bytes: Code): Code => [id].concat(sized(bytes));
const text = (name: string): Code => sized([...new TextEncoder().encode(name)]);

/** It exports its memory, and has `data` as a segment for `MEMORY.init`. */
export function moduleOf(
  functions: WasmFunction[],
  pages: number,
  data: Uint8Array,
): Uint8Array<ArrayBuffer> {
  const values = (count: number): Code => sized(Array<number>(count).fill(I32.type));
  const types = [
    [0, 0],
    [0, 1],
    [1, 1],
  ].map((arity) => [0x60, ...arity.flatMap(values)]);
  const exported = functions.flatMap(({ name }, i) =>
    name ? [[...text(name), 0, ...unsigned(i)]] : [],
  );
  const bodies = functions.map(({ locals, code }) =>
    sized(vector(locals ? [[...unsigned(locals[0]), locals[1]]] : []).concat(code, END)),
  );
  return Uint8Array.from(
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
      section(1, vector(types)),
      section(3, vector(functions.map(({ arity = [0, 0] }) => [arity[0] + arity[1]]))),
      section(5, vector([[0, ...unsigned(pages)]])),
      section(7, vector([...exported, [...text('memory'), 2, 0]])),
      section(12, [1]),
      section(10, vector(bodies)),
      section(11, vector([[1].concat(sized(Array.from(data)))])),
    ),
  );
}
