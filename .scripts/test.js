import { requirePrograms, TEST_PROGRAMS } from './programs.js';
import { installPythonPackages } from './python.js';
import { build, installPackages, step, stepAside } from './steps.js';

await requirePrograms(TEST_PROGRAMS);
installPackages();
installPythonPackages('tests/requirements.txt');
const linted = stepAside('Checking types, lint and formatting', 'npm', 'run', '--silent', 'lint');
build();
await linted();
step('Testing the engine, the RTL and the command line', 'vitest', 'run');
step('Testing the app in Chromium', 'playwright', 'test');
