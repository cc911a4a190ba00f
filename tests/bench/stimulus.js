// What a host gives a model during one job, to be played to any model of that design.
import assert from 'node:assert';
import { core, engine } from './engine.js';
import { cpuMs } from './timing.js';

/** Runs one job as the RTL check does, and keeps every call that its host made to the model. */
export async function overhear(processor, bytes) {
  const calls = [];
  let pins;
  const { load } = engine.Pins;
  engine.Pins.load = async (...args) => {
    pins = await load(...args);
    const { model, drive } = pins;
    const heard = (call) => (limit) => {
      calls.push([limit ?? 0, ...new Uint32Array(model.memory.buffer, model.drive(), drive.words)]);
      return call(limit);
    };
    pins.model = { ...model, tick: heard(model.tick), record: heard(model.record) };
    return pins;
  };
  const bench = await engine.hardwareOf(processor).load(bytes, core);
  engine.Pins.load = load;
  assert.deepEqual(bench.run(processor.job), core.run(processor, processor.job));
  return { calls, frameWords: pins.frame.words };
}

/** As native.cpp does. */
export function play(model, { calls, frameWords }) {
  model.create();
  const words = (address, count) => new Uint32Array(model.memory.buffer, address, count);
  let [cycles, ms] = [0, 0];
  for (const [limit, ...drive] of calls) {
    words(model.drive(), drive.length).set(drive);
    if (limit === 0) model.tick();
    else ms += cpuMs(() => (cycles += model.record(limit)));
  }
  return { cycles, ms, frame: [...words(model.frame(), frameWords)] };
}
