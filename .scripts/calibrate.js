import { build, installPackages, step } from './steps.js';

installPackages();
build();
step(
  'Calibrating the area and clock estimates',
  'node',
  '.scripts/calibration/run.js',
  ...process.argv.slice(2),
);
step(
  'Writing its error into the manual',
  'node',
  '.scripts/docs/write.js',
  'estimate-error',
  'assumed-delays',
);
