// Writes the service worker, with the list of the site's files, once the site is built.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Plugin } from 'vite';
import { TOOLS_FOLDER } from '../../src/session/workers/tools-folder.ts';

export function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    writeBundle({ dir }, bundle) {
      const paths = readdirSync(dir!, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(dir!, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
        .sort();
      const tools = paths.filter((path) => path.startsWith(TOOLS_FOLDER));
      const own = paths.filter((path) => !tools.includes(path));
      const hash = createHash('sha256');
      for (const file of own) hash.update(readFileSync(join(dir!, file)));
      const build = {
        version: hash.digest('hex').slice(0, 16),
        entry: Object.values(bundle).find(
          (each) => each.type === 'chunk' && each.moduleIds.some((id) => id.endsWith('/main.tsx')),
        )!.fileName,
        // The page is kept under the address of its folder.
        files: own.filter((path) => path !== 'index.html'),
        tools,
      };
      const source = readFileSync(join(import.meta.dirname, 'service-worker.js'), 'utf8');
      writeFileSync(
        join(dir!, 'service-worker.js'),
        `const BUILD = ${JSON.stringify(build)};\n${source}`,
      );
    },
  };
}
