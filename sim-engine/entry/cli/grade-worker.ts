// A thread that grades students' files, one for each message. Its first message says that it is ready.
import { parentPort, workerData } from 'node:worker_threads';
import { gradeFile, type Assignment } from '../../studies';
import { loadCore } from '../node/installation';

const core = await loadCore();

parentPort!.on('message', (bytes: Uint8Array) =>
  parentPort!.postMessage(gradeFile(core, workerData as Assignment, bytes)),
);
parentPort!.postMessage('ready');
