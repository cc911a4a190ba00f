import { requirePrograms } from './programs.js';
import { build, installPackages, step } from './steps.js';

await requirePrograms(['chromium']);
installPackages();
build();
step(
  'Taking the manual’s pictures',
  'node',
  '.scripts/docs/photograph.js',
  ...process.argv.slice(2),
);
