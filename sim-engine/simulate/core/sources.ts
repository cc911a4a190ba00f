import type { Sources } from '../../../wasm/clang';

const files = import.meta.glob<string>('./*.{cpp,hpp}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const CORE_SOURCES: Sources = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [path.slice('./'.length), text]),
);
