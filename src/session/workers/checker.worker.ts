// The slower work behind a run: the reference answer, lockstep with the RTL, and the bundle.
import { expose } from 'comlink';
import OWN_INDEX from '../../../public/wasm/models.json?raw';
import { referenceResult, type Result } from '../../../sim-engine/math';
import type { Processor } from '../../../sim-engine/designs';
import { runStream } from '../../../sim-engine/simulate';
import {
  buildBundle,
  COMPILE_ROUTE,
  hardwareOf,
  MODEL_INDEX_FILE,
  MODEL_NAMES,
  modelFile,
  modelRequest,
  modelSources,
  type Files,
  type LockstepVerdict,
  type ModelIndex,
  type RtlEngine,
} from '../../../sim-engine/hardware';
import { fetchFromSite, fetchWasm, loadCore } from './site';
import { waveReader } from './wave-reader';

interface KeptModel {
  bytes: BufferSource;
  engine: RtlEngine;
}

const VERILATED = 'The Verilator model';
const KEPT_MODELS = 16;
const PROGRESS_INTERVAL_MS = 50;

const models = new Map<string, KeptModel>();
let index: ModelIndex | undefined;
let currentCheck = 0;

/** A tab may outlive its release. It still has that one's models, but the host compiles another's. */
async function modelIndex(): Promise<ModelIndex> {
  if (index) return index;
  const bytes = await fetchFromSite('The list of Verilator models', MODEL_INDEX_FILE);
  const hosts = JSON.parse(new TextDecoder().decode(bytes)) as ModelIndex;
  const own = JSON.parse(OWN_INDEX) as ModelIndex;
  return (index = own.models.every((key) => hosts.models.includes(key)) ? hosts : own);
}

function keep(key: string, model: KeptModel): void {
  models.delete(key);
  if (models.size >= KEPT_MODELS) models.delete(models.keys().next().value!);
  models.set(key, model);
}

async function fetchModel(processor: Processor): Promise<KeptModel> {
  const { key } = modelSources(processor);
  if (!models.has(key))
    keep(key, { bytes: await fetchWasm(VERILATED, modelFile(key)), engine: 'verilator' });
  return models.get(key)!;
}

const checker = {
  ...waveReader(async (processor) => (await fetchModel(processor)).bytes),

  reference({ curve, job }: Pick<Processor, 'curve' | 'job'>): Result {
    return referenceResult(curve, job);
  },

  async streamResults(processor: Processor): Promise<Result[]> {
    return runStream(await loadCore(), processor).results;
  },

  /** Which engine's model is at hand, if any is, and whether the host could build Verilator's. */
  async availability(processor: Processor): Promise<{ engine?: RtlEngine; compiles: boolean }> {
    const { key, own } = modelSources(processor);
    const { models: prebuilt, compiles } = await modelIndex();
    const engine = models.get(key)?.engine ?? (prebuilt.includes(key) ? 'verilator' : undefined);
    return { engine, compiles: compiles && !own && engine !== 'verilator' };
  },

  keepNetlist(processor: Processor, bytes: BufferSource): void {
    keep(modelSources(processor).key, { bytes, engine: 'netlist' });
  },

  async askHost(processor: Processor): Promise<void> {
    const bytes = await fetchWasm(VERILATED, COMPILE_ROUTE, {
      method: 'POST',
      body: modelRequest(processor.configuration),
    });
    keep(modelSources(processor).key, { bytes, engine: 'verilator' });
  },

  /** Returns nothing if it was cancelled, or another check began. */
  async lockstep(
    processor: Processor,
    progress: (fraction: number) => void,
  ): Promise<(LockstepVerdict & { agreement: string }) | undefined> {
    const check = ++currentCheck;
    const hardware = hardwareOf(processor);
    const { bytes, engine } = await fetchModel(processor);
    const bench = await hardware.load(bytes, await loadCore());
    const steps = bench.lockstep(processor.job);
    for (let reported = 0; check === currentCheck;) {
      const next = steps.next();
      if (next.done)
        return { ...next.value, agreement: hardware.agreement(next.value, MODEL_NAMES[engine]) };
      if (performance.now() - reported < PROGRESS_INTERVAL_MS) continue;
      progress(next.value);
      await new Promise((resume) => setTimeout(resume));
      reported = performance.now();
    }
    return undefined;
  },

  cancel(): void {
    currentCheck++;
  },

  async bundle(processor: Processor): Promise<Files> {
    return buildBundle(await loadCore(), processor);
  },
};

export type Checker = typeof checker;
expose(checker);
