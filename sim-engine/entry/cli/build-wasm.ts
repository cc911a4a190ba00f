// Part of `npm run build`: puts the core, and the model of each default datapath, in public/.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buildReactor } from '../../../wasm/clang';
import { buildModel, whyNoVerilator } from '../../../wasm/verilate';
import { buildProcessor, DESIGNS } from '../../designs';
import { CORE_SOURCES } from '../../simulate';
import {
  CORE_FILE,
  MODEL_INDEX_FILE,
  modelFile,
  modelSources,
  type ModelIndex,
} from '../../hardware';

const [root] = process.argv.slice(2);

async function build(what: string, file: string, make: () => Promise<Uint8Array>): Promise<void> {
  process.stdout.write(`Compiling ${what} to WebAssembly… `);
  const began = performance.now();
  await writeFile(join(root, file), await make());
  console.log(`${((performance.now() - began) / 1000).toFixed(1)} s`);
}

const folder = join(root, dirname(CORE_FILE));
await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });
await build('the simulator core', CORE_FILE, () => buildReactor(CORE_SOURCES, 'core.cpp'));

const index: ModelIndex = { models: [], compiles: false };
const obstacle = await whyNoVerilator();
if (!obstacle) {
  const choices = DESIGNS.flatMap(({ id, prebuilt = [] }) =>
    [{}, ...prebuilt].map((parameters) => ({ design: id, parameters })),
  );
  for (const choice of choices) {
    const processor = buildProcessor(choice);
    if (processor.noHardware) continue;
    const { files, key } = modelSources(processor);
    const settings = Object.entries(choice.parameters).map((setting) => setting.join('='));
    const name = [choice.design, ...settings].join(' ');
    await build(`the Verilator model of ${name}`, modelFile(key), () => buildModel(files)).then(
      () => index.models.push(key),
      ({ message }: Error) =>
        console.log(`failed. Going on without its RTL check.\n${message.trim()}`),
    );
  }
} else {
  console.log(`${obstacle}, so the site is built without its RTL check.`);
}
await writeFile(join(root, MODEL_INDEX_FILE), JSON.stringify(index));
