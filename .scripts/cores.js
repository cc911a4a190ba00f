// npm run cores [-- NAME… --only FIGURES]: measures our cores for the page that sets them beside others.
import { installPythonPackages } from './python.js';
import { installPackages, step } from './steps.js';

const args = process.argv.slice(2);
const places = !args.some((each) => each.startsWith('--only')) || /\bclock\b/.test(args.join());

installPackages();
if (places && process.env.TOOLS === undefined) installPythonPackages('tests/slow/requirements.txt');
step('Measuring our cores', 'node', '.scripts/cores/run.js', ...args);
step('Writing them into the manual', 'node', '.scripts/docs/write.js', 'cores');
