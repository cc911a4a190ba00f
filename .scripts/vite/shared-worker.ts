// Vite bundles each worker by itself. The simulator needs most of the engine, and so does the page, so
// this makes it an entry of the page's own build: the two then share one download.
import type { Plugin } from 'vite';

const ADDRESS = "new URL('./simulator.worker.ts', import.meta.url)";

export const sharedWorker = (): Plugin => ({
  name: 'shared-worker',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\/workers\/clients\.ts$/ },
    handler(code, id) {
      if (!code.includes(ADDRESS)) this.error(`${id} no longer starts the simulator.`);
      const chunk = this.emitFile({
        type: 'chunk',
        id: id.replace('clients.ts', 'simulator.worker.ts'),
        name: 'simulator.worker',
      });
      return { code: code.replace(ADDRESS, `import.meta.ROLLUP_FILE_URL_${chunk}`), map: null };
    },
  },
});
