// A thread that grades students' files, one for each message. Its first message says that it is ready.
import { parentPort, workerData } from 'node:worker_threads';
import { gradeFile, gradeUnit, type Assignment } from '../../studies';
import { translate } from '../node/ghdl';
import { loadCore } from '../node/installation';
import type { Work } from './submissions';

const core = await loadCore();

const assignment = workerData as Assignment;

parentPort!.on('message', async (work: Work) =>
  parentPort!.postMessage(
    work instanceof Uint8Array
      ? gradeFile(core, assignment, work)
      : await gradeUnit(core, assignment, work, { translate }),
  ),
);
parentPort!.postMessage('ready');
