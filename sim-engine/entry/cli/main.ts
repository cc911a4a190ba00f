import { CommanderError } from 'commander';
import { CheckError, InputError } from '../../base';
import { declareAlgorithm } from './algorithm';
import { command, program } from './command';
import { declareExport } from './export';
import { declareFind } from './find';
import { declareGrade } from './grade';
import { declareList } from './list';
import { unlessReaderLeft } from './output/file';
import { reproduce } from './reproduce';
import { declareRun } from './run';
import { declareSchedule } from './schedule';
import { DEFAULT_PORT, serve } from './serve';
import { declareSite } from './site';
import { declareSweep } from './sweep';
import { declareSynth } from './synth';
import { declareTrace } from './trace';
import { declareUnit } from './unit';

const [CHECK_FAILED, BAD_INPUT] = [1, 2];

command('serve', 'serve the app on loopback', [])
  .option('--port <n>', 'the port; 0 takes any that is free', String(DEFAULT_PORT))
  .action(serve);

declareList();
declareRun();
declareSchedule();
declareAlgorithm();
declareSweep();
declareFind();

command(
  'reproduce [paper]',
  'show published figures beside ours; --curve and --set pick among them',
  ['curve', 'set'],
).action(reproduce);

declareUnit();
declareTrace();
declareExport();
declareSynth();
declareSite();
declareGrade();

process.stdout.on('error', unlessReaderLeft);

try {
  await program.parseAsync();
} catch (error) {
  const fileProblem = error instanceof Error && 'syscall' in error;
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof CheckError || error instanceof InputError || fileProblem) {
    console.error(`error: ${error.message}`);
    process.exitCode = error instanceof CheckError ? CHECK_FAILED : BAD_INPUT;
  } else {
    throw error;
  }
}
