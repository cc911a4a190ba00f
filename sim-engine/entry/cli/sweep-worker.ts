// A thread that evaluates the points of a sweep, one for each message.
import { parentPort, workerData } from 'node:worker_threads';
import { Evaluator, type Candidate, type Clock } from '../../studies';
import { loadCore } from '../node/installation';

const evaluator = new Evaluator(await loadCore());

parentPort!.on('message', (candidate: Candidate) =>
  parentPort!.postMessage(evaluator.evaluate(candidate, workerData as Clock)),
);
