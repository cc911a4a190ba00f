import { defineConfig } from 'vitest/config';
import { SLOW } from './tests/support/slow.ts';

// Some tests compile a Verilator model, run a million cycles under Icarus, or place and route.
const timeout = SLOW ? 1_800_000 : 300_000;

export default defineConfig({
  test: {
    include: ['{src,sim-engine,wasm,tests}/**/*.test.ts'],
    exclude: SLOW ? [] : ['tests/slow/**'],
    testTimeout: timeout,
    hookTimeout: timeout,
    maxWorkers: 2,
    // The engine is loaded, and the compiler's WebAssembly compiled, once for each worker.
    isolate: false,
    unstubEnvs: true,
    restoreMocks: true,
  },
});
