// Measures the cores that are named, and leaves every other figure as it is.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { build } from 'vite';

const filepath = 'sim-engine/designs/across-papers/cores/measured.json';

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });
  } catch (error) {
    refuse(error.message);
  }
}

const { values, positionals: names } = readArguments();
// Bundled, since a module runner closes before synthesis comes to load Yosys.
const outDir = 'node_modules/.cache/cores';
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: { ssr: '.scripts/cores/measure.ts', target: 'node20', outDir },
});
const { MEASURES, OUR_CORES } = await import(pathToFileURL(resolve(outDir, 'measure.js')));

const figures = values.only?.split(',') ?? Object.keys(MEASURES);
const stray = figures.find((name) => !Object.hasOwn(MEASURES, name));
if (stray !== undefined) refuse(`${stray} is no figure (${Object.keys(MEASURES).join(', ')}).`);

const isCalled = (name, { id, choice }) => name === id || name === choice.design;
const unknown = names.find((name) => !OUR_CORES.some((core) => isCalled(name, core)));
if (unknown) refuse(`${unknown} is no core (${OUR_CORES.map(({ id }) => id).join(', ')}).`);

/** After each figure, since the next may take minutes and then fail. */
async function keep(id, found) {
  const known = JSON.parse(readFileSync(filepath, 'utf8'));
  known[id] = { ...known[id], ...found };
  const listed = Object.fromEntries(OUR_CORES.map((core) => [core.id, known[core.id]]));
  const options = { ...(await resolveConfig(filepath)), filepath };
  writeFileSync(filepath, await format(JSON.stringify(listed), options));
}

for (const core of OUR_CORES) {
  if (names.length > 0 && !names.some((name) => isCalled(name, core))) continue;
  for (const figure of figures) {
    const found = await MEASURES[figure](core);
    console.log(`${core.id}, ${figure}: ${found ? JSON.stringify(found) : 'it is not placed'}`);
    if (found) await keep(core.id, found);
  }
}
