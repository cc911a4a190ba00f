// npm run faults -- --seed 1 --count 250
import { Command, InvalidArgumentError } from 'commander';
import { createServer } from 'vite';
import { table, tidy, writeSection } from '../../.scripts/docs/sections.js';

function whole(text) {
  if (!/^[1-9]\d{0,8}$/.test(text.trim()))
    throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

/** The campaign that the manual reports on. */
const STANDARD = { seed: 1, count: 250 };

const { seed, count } = new Command('npm run faults --')
  .option('--seed <n>', 'decides every fault and every input', whole, STANDARD.seed)
  .option('--count <n>', 'how many faults each part of the core gets', whole, STANDARD.count)
  .parse()
  .opts();

const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, watch: null, ws: false },
  optimizeDeps: { noDiscovery: true },
});
const { injectFaults, SITES, EFFECTS } = await vite.ssrLoadModule('/tests/faults/inject.ts');

const number = (value) => value.toLocaleString('en-US');
const [rows, wrong] = [[], {}];
for (const confirm of ['off', 'on']) {
  const choice = { design: 'pipelined-prime', curve: 'P-256', parameters: { confirm } };
  const { tally, bits } = await injectFaults(choice, count, seed);
  const total = (effect) => SITES.reduce((sum, site) => sum + tally[site][effect], 0);
  wrong[confirm] = total('off the curve') + total('on the curve');
  rows.push(
    ...SITES.map((site) => [
      `\`${confirm}\``,
      site,
      number(bits[site]),
      ...EFFECTS.map((effect) => number(tally[site][effect])),
    ]),
  );
}

await vite.close();

const headings = ['right:', 'refused:', 'no end:', 'wrong, off the curve:', 'wrong, on the curve:'];
const report = `Of ${number(count * SITES.length)} faults, **${number(wrong.off)}** let a wrong point out without the check, and **${number(wrong.on)}** with it (simulated; seed ${seed}, ${number(count)} faults in each row).

${table(['`confirm`', 'fault in', 'its bits:', ...headings], rows)}`;
console.log(await tidy(report));
if (seed === STANDARD.seed && count === STANDARD.count) await writeSection('faults', report);
