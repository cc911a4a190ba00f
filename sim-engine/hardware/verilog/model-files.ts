// Where a site keeps its WebAssembly, relative to its own root.
import { formatConfiguration, type Configuration } from '../../designs';

export const CORE_FILE = 'wasm/core.wasm';
export const MODEL_INDEX_FILE = 'wasm/models.json';
/** Under `ladderscope serve`, a POST of a configuration here returns its model. */
export const COMPILE_ROUTE = 'api/model';

export interface ModelIndex {
  /** The keys of the prebuilt models. */
  models: string[];
  /** Whether the host can build others. */
  compiles: boolean;
}

export function modelFile(key: string): string {
  return `wasm/model-${key}.wasm`;
}

/** The body of that POST. Anything but the inputs may decide the datapath, so only they stay behind. */
export function modelRequest(configuration: Configuration): string {
  return formatConfiguration({
    ...configuration,
    scalar: undefined,
    point: undefined,
    inputs: undefined,
  });
}
