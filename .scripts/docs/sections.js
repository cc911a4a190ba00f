// Parts of the manual that a command writes. Each lies between two comments in its page:
// <!-- begin NAME: written by COMMAND --> and <!-- end NAME -->.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { format, resolveConfig } from 'prettier';

export const PAGES = [
  ...['README.md', 'CHANGELOG.md'],
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const markersOf = (name) =>
  new RegExp(`(<!-- begin ${name}: [^\\n]*-->)(.*?)(<!-- end ${name} -->)`, 's');

function pageWith(name, pages) {
  const found = pages.filter((page) => markersOf(name).test(readFileSync(page, 'utf8')));
  if (found.length === 1) return found[0];
  throw new Error(`The section "${name}" must be in one page, and is in ${found.length}.`);
}

/** As Prettier leaves it, so that writing a section never fails the lint. */
export async function tidy(markdown) {
  const options = { ...(await resolveConfig('README.md')), parser: 'markdown' };
  return (await format(markdown, options)).trim();
}

export function readSection(name, pages = PAGES) {
  return markersOf(name)
    .exec(readFileSync(pageWith(name, pages), 'utf8'))[2]
    .trim();
}

export async function writeSection(name, markdown, pages = PAGES) {
  const body = await tidy(markdown);
  const page = pageWith(name, pages);
  const before = readFileSync(page, 'utf8');
  const after = before.replace(
    markersOf(name),
    (_, begin, _old, end) => `${begin}\n\n${body}\n\n${end}`,
  );
  if (after === before) return;
  writeFileSync(page, after);
  console.log(`Wrote "${name}" in ${page}.`);
}

/** A heading that ends in a colon is that of a column of numbers, which is set to the right. */
export function table(headings, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => String(cell ?? '').replaceAll('|', '\\|')).join(' | ')} |`;
  return [
    headings.map((heading) => heading.replace(/:$/, '')),
    headings.map((heading) => (heading.endsWith(':') ? '--:' : '---')),
    ...rows,
  ]
    .map(line)
    .join('\n');
}

/** For figures that depend on the computer. */
export const thisMachine = () =>
  `${cpus().length} × ${cpus()[0].model.trim()}, Node ${process.versions.node}`;
