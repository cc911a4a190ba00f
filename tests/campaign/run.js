// npm run campaign -- --seed 1 --reference 10000 --rtl 200
import { Command, InvalidArgumentError } from 'commander';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'vite';
import { thisMachine, writeSection } from '../../.scripts/docs/sections.js';

const CASES_IN_A_DRAW = { reference: 8, rtl: 5 };
const FOLDER = 'test-results/campaign';

function whole(text) {
  if (!/^\d{1,9}$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

/** The campaign that the manual reports on. */
const STANDARD = { seed: 1, reference: 10_000, rtl: 200, from: 0 };

const options = new Command('npm run campaign --')
  .option('--seed <n>', 'decides every draw', whole, STANDARD.seed)
  .option('--reference <cases>', 'how many to hold to the reference', whole, STANDARD.reference)
  .option('--rtl <cases>', 'how many to hold to the RTL too', whole, STANDARD.rtl)
  .option('--from <draw>', 'the first draw', whole, STANDARD.from)
  .option('--refusals', 'count the reasons why configurations were refused')
  .parse()
  .opts();

const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, watch: null, ws: false },
  optimizeDeps: { noDiscovery: true },
});
const { runDraw, formatConfiguration } = await vite.ssrLoadModule('/tests/campaign/campaign.ts');

function report(against, draw, { configuration, cases, failure }) {
  const counts = { reference: 0, rtl: 0, [against]: cases + 1 };
  const flags = Object.entries({ seed: options.seed, from: draw, ...counts });
  console.log(`FAILED against the ${against}, draw ${draw}: ${failure.stack}`);
  console.log(`  npm run campaign -- ${flags.map(([name, n]) => `--${name} ${n}`).join(' ')}`);
  if (!configuration) return;
  const path = `${FOLDER}/${against}-${options.seed}-${draw}.json`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, formatConfiguration(configuration));
  console.log(`  ladderscope run ${path}${against === 'rtl' ? ' --engine lockstep' : ''}`);
}

function featuresOf({ design, own = {}, parameters }) {
  const settings = ['schedule=best', 'randomise=on'].filter((setting) =>
    Object.entries(parameters).some((pair) => pair.join('=') === setting),
  );
  const chosen = ['task', 'algorithm'].flatMap((name) =>
    name in parameters ? `${name}=${parameters[name]}` : [],
  );
  return [design, ...settings, ...chosen, ...Object.keys(own).map((part) => `own ${part}`)];
}

const add = (tally, name, count) => tally.set(name, (tally.get(name) ?? 0) + count);

function print(tally) {
  for (const [name, count] of [...tally].sort()) console.log(`${count}`.padStart(7), name);
}

const outcomes = [];
for (const [against, most] of Object.entries(CASES_IN_A_DRAW)) {
  const [features, refusals] = [new Map(), new Map()];
  let [draw, done, failures] = [options.from, 0, 0];
  for (; done < options[against]; draw++) {
    const found = await runDraw(
      against,
      options.seed,
      draw,
      Math.min(most, options[against] - done),
    );
    done += found.cases + (found.failure ? 1 : 0);
    for (const reason of found.refusals) add(refusals, reason.replace(/\d+/g, 'N'), 1);
    if (found.failure) {
      failures++;
      report(against, draw, found);
    } else for (const name of featuresOf(found.configuration)) add(features, name, found.cases);
    if (draw % (against === 'rtl' ? 5 : 100) === 0) console.error(`draw ${draw}: ${done} cases`);
  }
  if (done === 0) continue;
  const draws = draw - options.from;
  console.log(
    `Against the ${against}: ${done} cases in ${draws} draws, of which ${failures} failed.`,
  );
  outcomes.push(
    `${failures} of ${done.toLocaleString('en-US')} cases failed against the ${against === 'rtl' ? 'RTL' : against}`,
  );
  print(features);
  if (options.refusals) print(refusals);
  if (failures > 0) process.exitCode = 1;
}
await vite.close();

if (Object.entries(STANDARD).every(([name, value]) => options[name] === value)) {
  const minutes = Math.round(process.uptime() / 60);
  await writeSection(
    'campaign',
    `With these settings, ${outcomes.join(', and ')}.\nIt took ${minutes} minutes on ${thisMachine()}.`,
  );
}
