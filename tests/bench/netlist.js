// The netlist engine against the Verilator model of the same design, both as WebAssembly.
import assert from 'node:assert';
import { engine } from './engine.js';
import { duration, note, report } from './report.js';
import { overhear, play } from './stimulus.js';
import { median } from './timing.js';

const LEAST_OF_VERILATOR = 0.5;
const ROUNDS = 7;

async function compare(id, processor) {
  const { files } = engine.modelSources(processor);
  const verilated = await engine.buildModel(files);
  const started = performance.now();
  const compiled = await engine.netlistModel(files);
  note(`${id}: from Verilog to a model`, duration(performance.now() - started));
  const heard = await overhear(processor, verilated);
  const models = await Promise.all([verilated, compiled].map(engine.instantiate));
  const rounds = [];
  // A pause lets the optimised code take over.
  while (rounds.length < ROUNDS) {
    rounds.push(models.map((model) => play(model, heard)));
    await new Promise((resume) => setTimeout(resume, 100));
  }
  for (const [theirs, ours] of rounds) assert.deepEqual({ ...ours, ms: 0 }, { ...theirs, ms: 0 });
  const [theirs, ours] = [0, 1].map((i) => median(rounds.map((round) => round[i].ms)));
  report(
    `${id}: Verilator model against the netlist, ${rounds[0][0].cycles} cycles`,
    `${duration(theirs)} / ${duration(ours)} = ${(theirs / ours).toFixed(2)}`,
    `at least ${LEAST_OF_VERILATOR}`,
    theirs / ours >= LEAST_OF_VERILATOR,
  );
}

export default async function netlist(designs) {
  for (const { id } of designs) {
    const processor = engine.buildProcessor({ design: id });
    if (!processor.noHardware) await compare(id, processor);
  }
}
