// A thread that builds a Verilator model for each message.
import { parentPort } from 'node:worker_threads';
import type { Configuration } from '../../designs/config/configuration';
import { buildProcessor } from '../../designs/config/processor';
import { findModel } from './installation';

parentPort!.on('message', async (configuration: Configuration) =>
  parentPort!.postMessage(await findModel(buildProcessor(configuration))),
);
