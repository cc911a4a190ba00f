// The API's `Platform` under Node. The command line and the library are dist/cli/*.js, beside dist/site.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Bytes } from '../../../wasm/cache';
import { buildModel, whyNoVerilator } from '../../../wasm/verilate';
import type { Processor } from '../../designs';
import { Core } from '../../simulate';
import {
  buildNetlistModel,
  CORE_FILE,
  modelFile,
  modelSources,
  type RtlEngine,
} from '../../hardware';

export const SITE = join(fileURLToPath(import.meta.url), '../../site');

export async function loadCore(): Promise<Core> {
  return Core.load(await readFile(join(SITE, CORE_FILE)));
}

/** The site's own Verilator model, or one from the cache or newly built. Without a Verilator that works, a netlist. */
export async function findModel(
  processor: Processor,
): Promise<{ bytes: Bytes; engine: RtlEngine }> {
  const { files, own, key } = modelSources(processor);
  const prebuilt = join(SITE, modelFile(key));
  if (existsSync(prebuilt)) return { bytes: await readFile(prebuilt), engine: 'verilator' };
  const bytes =
    own || (await whyNoVerilator()) ? undefined : await buildModel(files).catch(() => undefined);
  return bytes
    ? { bytes, engine: 'verilator' }
    : { bytes: await buildNetlistModel(processor), engine: 'netlist' };
}
