// npm run docs [-- NAME…]: writes the sections that follow from the source alone.
import { runnerImport } from 'vite';
import { writeSection } from './sections.js';

const { module } = await runnerImport('./.scripts/docs/computed.ts', { logLevel: 'warn' });
const sections = { ...module.QUICK_SECTIONS, ...module.SLOW_SECTIONS };
const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(sections, name));
if (unknown) {
  console.error(`${unknown} is no section (${Object.keys(sections).join(', ')}).`);
  process.exit(2);
}
for (const name of named.length > 0 ? named : Object.keys(sections))
  await writeSection(name, sections[name]());
