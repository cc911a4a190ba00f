// Every test, with what takes too long for each change: bitstreams, netlists, area budgets and whole matrices.
import { requirePrograms, TEST_PROGRAMS } from './programs.js';
import { installPythonPackages } from './python.js';
import { build, installPackages, step } from './steps.js';

const FOR_LITEX = ['libevent', 'json-c', 'zlib'];

await requirePrograms([
  ...TEST_PROGRAMS,
  'firefox',
  'tclsh',
  'riscv64-unknown-elf-gcc',
  'yosys',
  ...FOR_LITEX,
]);
installPackages();
installPythonPackages('tests/requirements.txt', 'tests/slow/requirements.txt');
build();
process.env.SLOW = '1';
const names = process.argv.slice(2);
step('Testing with the tools', 'vitest', 'run', '--passWithNoTests', ...names);
step('Testing in the browsers', 'playwright', 'test', '--pass-with-no-tests', ...names);
