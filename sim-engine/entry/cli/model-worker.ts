// A thread that builds a Verilator model for each message. The first is the slowest: clang must warm up.
import { parentPort } from 'node:worker_threads';
import { buildProcessor, type Configuration } from '../../designs';
import { findModel } from '../node/installation';

parentPort!.on('message', async (configuration: Configuration) =>
  parentPort!.postMessage((await findModel(buildProcessor(configuration))).bytes),
);
