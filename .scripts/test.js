import { requirePrograms, TEST_PROGRAMS } from './programs.js';
import { installPythonPackages } from './python.js';
import { build, installPackages, step } from './steps.js';

await requirePrograms(TEST_PROGRAMS);
installPackages();
installPythonPackages('tests/requirements.txt');
step('Checking types, lint and formatting', 'npm', 'run', '--silent', 'lint');
build();
step('Testing the engine, the RTL and the command line', 'vitest', 'run');
step('Testing the app in Chromium', 'playwright', 'test');
