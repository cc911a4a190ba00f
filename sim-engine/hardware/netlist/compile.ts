// A netlist as WebAssembly, with the exports that a Verilator model has.
import type { Model } from '../../../wasm/model';
import {
  BLOCK,
  BRANCH,
  BRANCH_IF,
  CALL,
  DROP,
  END,
  I32,
  i32,
  IF,
  load,
  LOCAL,
  LOOP,
  MEMORY,
  moduleOf,
  PAGE_BITS,
  store,
  unsigned,
  type Code,
  type WasmFunction,
} from './binary';
import { circuitOf, type Store } from './circuit';
import { functionsOf } from './functions';
import type { Bit, CellNetlist } from './netlist';
import { orderOf, type Block } from './order';
import { regionsOf } from './regions';
import type { Place, State } from './state';
import type { Word } from './words';

/** `tick` takes the inputs as they were at the last `settle`, unless only registers read them. */
export interface NetlistModel extends Model {
  /** Brings the outputs up to date with the inputs. */
  settle(): void;
  /** `tick`, without the `settle` at its end. */
  clock(): void;
}

export interface CompiledNetlist {
  bytes: Uint8Array<ArrayBuffer>;
  ports: Record<string, Place>;
  /** By the net of each one's lowest bit. */
  registers: Map<Bit, Place>;
  memories: State['memories'];
}

/** The parts share what they compute, so they must run in this order with no store between. */
function ordered(words: Word[], ...parts: Store[][]): Block[] {
  const [regions, ready] = [regionsOf(words, parts.flat()), new Set<Word>()];
  return parts.map((stores) => orderOf(stores, regions, ready));
}

function imageOf({ initial }: State): Uint8Array {
  const last = [...initial.keys()].reduce((a, b) => Math.max(a, b), 0);
  const image = new BigUint64Array(last / 8 + 1);
  for (const [address, word] of initial) image[address / 8] = word;
  return new Uint8Array(image.buffer);
}

/** As harness.cpp has it. Its locals are the limit, the cycles so far, and where the next frame goes. */
function recorder(frame: number, bytes: number, recorded: number, tick: Code): WasmFunction {
  const [limit, cycles, next] = [0, 1, 2].map((index) => [LOCAL.get, index]);
  const lacking = [
    ...[
      ...limit,
      ...i32(bytes),
      I32.mul,
      ...i32(recorded + 8),
      I32.add,
      ...i32(PAGE_BITS),
      I32.shr,
    ],
    ...[...i32(1), I32.add, ...MEMORY.size, I32.sub],
  ];
  const copy = Array.from({ length: Math.ceil(bytes / 8) }, (_, i) => [
    ...[...next, ...i32(0), ...load(frame + 8 * i), ...store(recorded + 8 * i)],
  ]);
  const code = [
    [...lacking, ...i32(0), I32.greater, ...IF, ...lacking, ...MEMORY.grow, DROP, END],
    [...BLOCK, ...LOOP],
    [...cycles, ...limit, I32.atLeast, BRANCH_IF, 1],
    [...i32(frame), ...I32.load, 0, I32.isZero, BRANCH_IF, 1],
    ...copy,
    tick,
    [...next, ...i32(bytes), I32.add, LOCAL.set, 2],
    [...cycles, ...i32(1), I32.add, LOCAL.set, 1],
    [BRANCH, 0, END, END, ...cycles],
  ];
  return { name: 'record', arity: [1, 1], locals: [2, I32.type], code: code.flat() };
}

/** Throws an InputError, with its line, for what it cannot simulate. */
export function compileNetlist(netlist: CellNetlist, clock?: string): CompiledNetlist {
  const { words, state, settle, fall, rise } = circuitOf(netlist, clock);
  // What a falling edge stores would outdate whatever the rising one took over from the settling.
  const parts =
    fall.length > 0
      ? [settle, rise, fall].flatMap((part) => ordered(words, part))
      : ordered(words, settle, rise);
  const functions: WasmFunction[] = [];
  const [settling, rising, falling = []] = functionsOf(parts, () => state.take(64).address).map(
    (part) => part.flatMap((each) => [CALL, ...unsigned(functions.push(each) - 1)]),
  );
  const [image, { inputs, outputs, bytes }] = [imageOf(state), state];
  const frameBytes = Object.values(state.ports).reduce(
    (end, { address, bits }) => Math.max(end, address + 4 * Math.ceil(bits / 32) - outputs.address),
    0,
  );
  const reset = [0, 0, bytes]
    .flatMap(i32)
    .concat(MEMORY.fill, [0, 0, image.length].flatMap(i32), MEMORY.init);
  const tick = [...falling, ...rising, ...settling];
  functions.push(
    { name: '_initialize', code: [] },
    { name: 'create', code: [...reset, ...settling] },
    { name: 'drive', arity: [0, 1], code: i32(inputs.address) },
    { name: 'frame', arity: [0, 1], code: i32(outputs.address) },
    { name: 'recorded', arity: [0, 1], code: i32(bytes) },
    { name: 'settle', code: settling },
    { name: 'clock', code: [...falling, ...rising] },
    { name: 'tick', code: tick },
    recorder(outputs.address, frameBytes, bytes, tick),
  );
  const registers = new Map(
    [...state.registers].map(([{ connections }, place]) => [connections.Q[0], place]),
  );
  return {
    bytes: moduleOf(functions, (bytes >> PAGE_BITS) + 1, image),
    ports: state.ports,
    registers,
    memories: state.memories,
  };
}
