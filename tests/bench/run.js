// Runs the sections that are named, or all, and exits 1 if a budget is missed. Naming designs
// narrows the sections that go through each design. One that ran in full is written into the manual.
import { benchmarkSection } from '../../.scripts/docs/benchmarks.js';
import { thisMachine, writeSection } from '../../.scripts/docs/sections.js';
import { ladderscopeJson } from '../support/command-line.js';
import { closeBrowser } from './browser.js';
import { lines, missed } from './report.js';

const IN_BROWSER = [
  'first-screen',
  'repaint',
  'recheck',
  'playback',
  'drawing',
  'seeking',
  'leaks',
  'sweep',
  'search',
];
const SECTIONS = ['simulator', 'verilator', 'netlist', 'scaling', ...IN_BROWSER];

const named = process.argv.slice(2);
const { designs } = ladderscopeJson('list');
const ids = designs.map(({ id }) => id);
const unknown = named.find((name) => ![...SECTIONS, ...ids].includes(name));
if (unknown) {
  console.error(`${unknown} is no section (${SECTIONS.join(', ')}) or design (${ids.join(', ')}).`);
  process.exit(2);
}

function chosen(all, nameOf) {
  const some = all.filter((each) => named.includes(nameOf(each)));
  return some.length > 0 ? some : all;
}

/** The notes that name tools, and the sections that use those. A browser is noted only as it starts. */
const TOOLS = { 'native tools': ['verilator'], browser: IN_BROWSER };

function write(name, measured) {
  const tools = lines.filter(({ measure }) => TOOLS[measure]?.includes(name));
  const machine = [thisMachine(), ...tools.map(({ value }) => value)].join('; ');
  const figures = measured.filter(({ measure }) => !TOOLS[measure]);
  return writeSection(`bench-${name}`, benchmarkSection(figures, ids, machine));
}

console.log(thisMachine());
const sections = await Promise.all(
  chosen(SECTIONS, String).map(async (name) => [name, (await import(`./${name}.js`)).default]),
);
const byDesignOnly = named.length > 0 && named.every((name) => ids.includes(name));
try {
  for (const [name, measure] of sections) {
    if (byDesignOnly && measure.length === 0) continue;
    console.log(`\n${name}`);
    const [first, some] = [lines.length, chosen(designs, ({ id }) => id)];
    await measure(some);
    if (measure.length === 0 || some.length === designs.length)
      await write(name, lines.slice(first));
  }
} finally {
  await closeBrowser();
}
console.log(missed.length > 0 ? `\nMissed:\n${missed.join('\n')}` : '\nEvery budget holds.');
process.exitCode = missed.length > 0 ? 1 : 0;
