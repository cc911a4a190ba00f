// Turns a trace into its field arithmetic alone, for arithmetic.cpp.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { engine } from './engine.js';

const ELEMENT_WORDS = 20;
const ARITHMETIC = ['mul', 'sqr', 'add', 'sub', 'half'];

const main = readFileSync(new URL('arithmetic.cpp', import.meta.url), 'utf8');
const wasm = await engine.instantiate(
  await engine.buildReactor({ ...engine.CORE_SOURCES, 'arithmetic.cpp': main }, 'arithmetic.cpp'),
);
const words = (address, count) => new Uint32Array(wasm.memory.buffer, address, count);

/**
 * Copies, tests and loads cost nothing here. A place is used again once its value is dead, so that
 * the operands stay in the first cache.
 */
function operationsOf(run) {
  const original = [];
  const originOf = (source) => (source < 0 ? source : original[source]);
  const rows = [];
  for (let row = 0; row < run.rows; row++) {
    const { timing, moduloOrder } = run.executed(row);
    const { opcode, squarings = 1 } = timing;
    const [a, b] = [0, 1].map((operand) => originOf(run.source(row, operand)));
    original[row] = opcode === 'copy' ? a : row;
    if (ARITHMETIC.includes(opcode)) rows.push({ row, opcode, moduloOrder, squarings, a, b });
  }
  const lastRead = new Map(rows.flatMap(({ row, a, b }) => [a, b].map((each) => [each, row])));
  const computed = new Set(rows.map(({ row }) => row));
  const given = [...lastRead.keys()].filter((source) => !computed.has(source));
  const places = new Map(given.map((source, place) => [source, place]));
  const free = [];
  let count = given.length;
  const operations = rows.map(({ row, opcode, moduloOrder, squarings, a, b }) => {
    places.set(row, free.pop() ?? count++);
    for (const source of new Set([a, b]))
      if (computed.has(source) && lastRead.get(source) === row) free.push(places.get(source));
    const operands = [row, a, b].map((each) => places.get(each));
    return [engine.OPCODES.indexOf(opcode), Number(moduloOrder), squarings, ...operands];
  });
  return { operations, given, count, last: rows.at(-1).row, places };
}

/** Returns a function that does the arithmetic, having checked that it ends on the run's last value. */
export function arithmeticOf(processor, trace) {
  const run = new engine.Run(processor, trace);
  const { operations, given, count, last, places } = operationsOf(run);
  const [arithmetic, list, elements] = words(wasm.room(operations.length, count), 3);
  const { machine } = processor;
  const packed = [false, !!machine.order].flatMap((moduloOrder) =>
    engine.packArithmetic(engine.arithmeticOf(machine, {}, moduloOrder)),
  );
  words(arithmetic, packed.length).set(packed);
  words(list, 6 * operations.length).set(operations.flat());
  const { limbs, values, initial } = trace;
  const place = (source) => words(elements + 4 * ELEMENT_WORDS * places.get(source), limbs);
  const limbsOf = (source) =>
    (source < 0 ? initial.subarray((-1 - source) * limbs) : values.subarray(source * limbs)).slice(
      0,
      limbs,
    );
  for (const source of given) place(source).set(limbsOf(source));
  wasm.load();
  wasm.run();
  assert.deepEqual(place(last), limbsOf(last));
  return wasm.run;
}
