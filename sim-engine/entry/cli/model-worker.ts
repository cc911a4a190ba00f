// A thread that builds a Verilator model for each message. The first is the slowest: clang must warm up.
import { parentPort } from 'node:worker_threads';
import type { Configuration } from '../../designs/config/configuration';
import { buildProcessor } from '../../designs/config/processor';
import { findModel } from '../node/installation';

parentPort!.on('message', async (configuration: Configuration) =>
  parentPort!.postMessage(await findModel(buildProcessor(configuration))),
);
