import { requirePrograms } from './programs.js';
import { installPythonPackages } from './python.js';
import { build, installPackages, step } from './steps.js';

await requirePrograms([
  'verilator',
  'iverilog',
  'chromium',
  'make',
  'python3',
  'gcc',
  'g++',
  'git',
  'openssl',
]);
installPackages();
installPythonPackages('tests/requirements.txt');
step('Checking types, lint and formatting', 'npm', 'run', '--silent', 'lint');
build();
step('Testing the engine, the RTL and the command line', 'vitest', 'run');
step('Testing the app in Chromium', 'playwright', 'test');
