// Synthesises the plan, fits the estimate, and measures its error on what it was not fitted on.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { fit } from './fit.js';
import { measureAlone, measureWhole } from './measure.js';
import { DELAYS } from './netlist.js';
import { ALONE, FITTED, HELD_OUT } from './plan.js';
import { engine, modulesAlone, wholeDesign } from './sources.js';
import { findYosys, synthesise } from './synthesise.js';

const yosys = findYosys(process.argv.includes('--native'));

const nameOf = ({ design, curve, parameters }) =>
  [design, curve, ...Object.entries(parameters).map((pair) => pair.join('='))].join(' ');

function measure(choice) {
  console.log(`Synthesising ${nameOf(choice)}`);
  const { processor, files, top } = wholeDesign(choice);
  return { choice, processor, ...measureWhole(synthesise(yosys, files, top), processor) };
}

async function write(name, value) {
  const filepath = `sim-engine/hardware/estimate/${name}`;
  const options = { ...(await resolveConfig(filepath)), filepath };
  writeFileSync(filepath, await format(JSON.stringify(value), options));
}

const fitted = FITTED.map(measure);
// A kind of unit that the plan does not reach is synthesised at a few sizes of its own.
const planned = [
  ...fitted.flatMap(({ parts }) => parts).map(({ module }) => module),
  ...ALONE.flat().map(([module]) => module),
];
const unplanned = engine.unitSamples().filter(([module]) => !planned.includes(module));
const alone = [...ALONE, unplanned].flatMap((modules) => {
  if (modules.length === 0) return [];
  console.log(`Synthesising ${modules.length} modules alone`);
  const { files, instances } = modulesAlone(modules);
  return measureAlone(synthesise(yosys, files, 'alone'), instances);
});
const coefficients = fit(
  [...fitted.flatMap(({ parts }) => parts), ...alone],
  fitted.map(({ processor, whole }) => ({ machine: processor.machine, ns: whole.ns })),
);
await write('coefficients.json', coefficients);

const heldOut = HELD_OUT.map(measure);
const record = ({ choice, whole }) => ({ choice, ...whole });
await write('synthesised.json', {
  yosys: yosys.version,
  delays: DELAYS,
  fitted: fitted.map(record),
  heldOut: heldOut.map(record),
});

const errors = heldOut.map(({ choice, processor, whole }) => {
  const { resources, MHz } = engine.estimateOf(processor, coefficients);
  const percents = Object.entries({ ...resources, ns: 1000 / MHz }).map(([name, ours]) => [
    name,
    ours === whole[name] ? 0 : Number((100 * (ours / whole[name] - 1)).toFixed(1)),
  ]);
  return [nameOf(choice), Object.fromEntries(percents)];
});
console.log(`\nError of the estimate in per cent, against ${yosys.version}:`);
console.table(Object.fromEntries(errors));
