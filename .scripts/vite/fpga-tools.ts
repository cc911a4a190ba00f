// Puts the files that Yosys and nextpnr load into the site's tools/ folder, compressed, since a
// static host may not compress them. src/session/workers/tool-fetch.ts unpacks them.
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Plugin } from 'vite';
import { cached } from '../../wasm/cache.ts';
import { COMPRESSED, partNames, TOOLS_FOLDER } from '../../src/session/workers/tools-folder.ts';

const RESOURCE_LIST = /@yowasp[\\/].*[\\/]resources-[\w-]+\.js$/;
const RESOURCE = /new URL\("(.+?)", import\.meta\.url\)/g;
/** The page places and routes for the HX8K alone. The other chips' databases are 137 MB. */
const UNUSED = /chipdb-(?!8k)|ice(bram|multi|pll)/;
/** Cloudflare Pages takes no file over 25 MiB. */
const MOST_BYTES = 20 * 2 ** 20;

export function fpgaTools(): Plugin {
  return {
    name: 'fpga-tools',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: RESOURCE_LIST },
      async handler(code, id) {
        const manifest = await readFile(join(dirname(id), '../package.json'), 'utf8');
        const { name, version } = JSON.parse(manifest) as Record<string, string>;
        const nameOf = (path: string): string =>
          `${basename(name)}-${version}${path.slice(1).replaceAll('/', '-')}`;
        const firstParts = new Map<string, string>();
        for (const [, path] of code.matchAll(RESOURCE)) {
          if (UNUSED.test(path)) continue;
          const source = await cached(nameOf(path) + COMPRESSED, async () =>
            promisify(gzip)(await readFile(join(dirname(id), path))),
          );
          const parts = partNames(nameOf(path), Math.ceil(source.length / MOST_BYTES));
          for (const [i, part] of parts.entries()) {
            const bytes = source.subarray(i * MOST_BYTES, (i + 1) * MOST_BYTES);
            this.emitFile({ type: 'asset', fileName: TOOLS_FOLDER + part, source: bytes });
          }
          firstParts.set(path, parts[0]);
        }
        // The loader takes a string as a file's content, and fetches only what is a URL.
        return code.replace(RESOURCE, (_, path: string) =>
          UNUSED.test(path)
            ? '"unused"'
            : `new URL(/* @vite-ignore */ "./${firstParts.get(path)}", import.meta.url)`,
        );
      },
    },
    outputOptions: (options) => ({
      ...options,
      // GitHub Pages drops a file whose name begins with an underscore.
      chunkFileNames: ({ name, moduleIds }) =>
        `${moduleIds.some((id) => id.includes('@yowasp')) ? TOOLS_FOLDER : 'assets/'}${name.replace(/^_+/, '')}-[hash].js`,
    }),
  };
}
