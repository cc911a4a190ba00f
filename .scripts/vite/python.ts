// Adds to the site what the Python screen hands to its sandbox: Pyodide, and our worker as one file.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { PYODIDE_FILES, PYODIDE_FOLDER } from '../../src/features/python/files.ts';

const { resolve } = createRequire(import.meta.url);

/** The sandbox can fetch nothing, so its worker cannot be split, nor served module by module. */
async function bundleWorker(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      write: false,
      target: 'es2023',
      lib: {
        entry: join(import.meta.dirname, '../../src/features/python/sandbox.worker.ts'),
        formats: ['es'],
      },
      rolldownOptions: { output: { codeSplitting: false, minify: true } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

const readPyodide = (name: string): Buffer => readFileSync(resolve(`pyodide/${name}`));

export function python(): Plugin {
  return {
    name: 'python',
    enforce: 'pre',
    // The worker's address is that of its bundle, and so changes with its content.
    load: {
      filter: { id: /sandbox\.worker\.ts\?url$/ },
      async handler() {
        const source = await bundleWorker();
        if (this.environment.mode === 'dev')
          return `export default URL.createObjectURL(new Blob([${JSON.stringify(source)}]));`;
        const file = this.emitFile({ type: 'asset', name: 'python-sandbox.js', source });
        return `export default import.meta.ROLLUP_FILE_URL_${file};`;
      },
    },
    generateBundle() {
      for (const name of PYODIDE_FILES)
        this.emitFile({
          type: 'asset',
          fileName: PYODIDE_FOLDER + name,
          source: readPyodide(name),
        });
    },
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const name = PYODIDE_FILES.find((each) => request.url === `/${PYODIDE_FOLDER}${each}`);
        if (name) response.end(readPyodide(name));
        else next();
      });
    },
  };
}
