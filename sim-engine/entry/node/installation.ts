// The API's `Platform` under Node. The command line and the library are dist/cli/*.js, beside dist/site.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Bytes } from '../../../wasm/cache';
import { buildModel, whyNoVerilator } from '../../../wasm/verilate';
import { InputError } from '../../base';
import type { Processor } from '../../designs';
import { Core } from '../../simulate';
import { CORE_FILE, modelFile, modelSources } from '../../hardware';

export const SITE = join(fileURLToPath(import.meta.url), '../../site');

export async function loadCore(): Promise<Core> {
  return Core.load(await readFile(join(SITE, CORE_FILE)));
}

/** A processor's Verilator model: the site's own if it has one, else from the cache or newly built. */
export async function findModel(processor: Processor): Promise<Bytes> {
  const { files, key } = modelSources(processor);
  const prebuilt = join(SITE, modelFile(key));
  if (existsSync(prebuilt)) return readFile(prebuilt);
  const obstacle = await whyNoVerilator();
  if (obstacle) throw new InputError(`This datapath has no prebuilt model, and ${obstacle}.`);
  return buildModel(files).catch(({ message }: Error) => {
    throw new InputError(`The Verilator model of this datapath could not be built. ${message}`);
  });
}
