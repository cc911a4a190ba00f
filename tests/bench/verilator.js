// The simulator and our WebAssembly models, each against a native Verilator model of the same design.
import assert from 'node:assert';
import { core, engine } from './engine.js';
import { TOOLS, withNativeModel } from './native.js';
import { duration, note, report, times } from './report.js';
import { overhear, play } from './stimulus.js';
import { median, sideBySide } from './timing.js';

const LEAST_SPEED_UP = { 'laue-huss': 30, 'sasdrich-single': 30 };
const LEAST_OF_NATIVE = 0.6;
const ROUNDS = 7;

async function compare(id, processor) {
  const { files } = engine.modelSources(processor);
  const bytes = await engine.buildModel(files);
  const heard = await overhear(processor, bytes);
  const stimulus = Uint32Array.from([heard.calls[0].length - 1, ...heard.calls.flat()]);
  // One instance serves every round, so that the later ones run its optimised code.
  const model = await engine.instantiate(bytes);
  const rounds = await withNativeModel(files, (playNatively) => {
    const pairs = [];
    while (pairs.length < ROUNDS) pairs.push([playNatively(stimulus), play(model, heard)]);
    return pairs;
  });
  for (const [native, wasm] of rounds) assert.deepEqual({ ...wasm, ms: 0 }, { ...native, ms: 0 });
  const [native, wasm] = [0, 1].map((i) => median(rounds.map((round) => round[i].ms)));
  report(
    `${id}: native model against ours, ${rounds[0][0].cycles} cycles`,
    `${duration(native)} / ${duration(wasm)} = ${(native / wasm).toFixed(2)}`,
    `at least ${LEAST_OF_NATIVE}`,
    native / wasm >= LEAST_OF_NATIVE,
  );

  const [run] = sideBySide([() => core.run(processor, processor.job)]);
  const measure = `${id}: native model against the simulator`;
  const value = `${duration(native)} / ${duration(run)} = ${times(native / run)}`;
  const least = LEAST_SPEED_UP[id];
  if (least) report(measure, value, `at least ${times(least)}`, native / run >= least);
  else note(measure, value);
}

export default async function verilator(designs) {
  note('native tools', TOOLS);
  for (const { id } of designs) {
    const processor = engine.buildProcessor({ design: id });
    if (!processor.noHardware) await compare(id, processor);
  }
}
