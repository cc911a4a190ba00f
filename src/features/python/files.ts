// Where the site keeps Python. The build writes these paths, and the page fetches them.
import manifest from '../../../package.json' with { type: 'json' };

/** What lies under tools/ is kept from its first use on, so its path holds its version. */
export const PYODIDE_FOLDER = `tools/pyodide-${manifest.devDependencies.pyodide}/`;

export const PYODIDE_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
] as const;

/** The first message to the worker. */
export interface Supplies {
  pyodide: Record<(typeof PYODIDE_FILES)[number], ArrayBuffer>;
  core: ArrayBuffer;
}
