// ESLint rules for the code's layout: which way imports point, and that none go round in a circle.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/** A room imports only from those before it, and only through their index. So does the app. */
export const ROOMS = [
  'base',
  'math',
  'model',
  'algorithms',
  'units',
  'compile',
  'designs',
  'simulate',
  'hardware',
  'drawing',
  'studies',
  'entry',
];

const ENGINE = resolve('sim-engine');

/** The room of a path and the rest of it, if it is in the engine. */
function placeOf(path) {
  const [room, ...rest] = relative(ENGINE, path).split(sep);
  return room === '..' ? {} : { room, inside: rest.join('/') };
}

/** Calls `check` with each relative import, as a path without its ending. */
const onImports = (check) => ({
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration'({
      source,
    }) {
      if (!source?.value?.startsWith('.')) return;
      const message = check(context.filename, join(dirname(context.filename), source.value));
      if (message) context.report({ node: source, message });
    },
  }),
});

/** The app's layers. One imports only from those before it, and no feature imports another. */
const LAYERS = ['ui', 'session', 'features', 'app', 'main.tsx'];

function layerFault(file, path) {
  const [from, to] = [file, path].map((each) => relative(resolve('src'), each).split(sep));
  if (from[0] === '..' || to[0] === '..') return undefined;
  if (!LAYERS.includes(from[0])) return `${from[0]} is not a layer of the app.`;
  if (LAYERS.indexOf(to[0]) > LAYERS.indexOf(from[0])) return `${to[0]} comes after ${from[0]}.`;
  if (from[0] === 'features' && to[0] === 'features' && from[1] !== to[1])
    return 'No feature imports another. What two of them share belongs in session or ui.';
}

function orderFault(file, path) {
  const [from, to] = [placeOf(file), placeOf(path)];
  if (from.room && !ROOMS.includes(from.room)) return `${from.room} is not a room.`;
  if (!to.room) return layerFault(file, path);
  if (from.room === to.room)
    return to.inside ? undefined : 'Within a room, import the file itself.';
  if (from.room && ROOMS.indexOf(to.room) > ROOMS.indexOf(from.room))
    return `${to.room} comes after ${from.room}.`;
  return to.inside ? `Import it from the index of ${to.room}.` : undefined;
}

const sourceAt = (path) => [`${path}.ts`, join(path, 'index.ts')].find(existsSync);
const known = new Map();

function importsOf(file) {
  if (!known.has(file)) {
    const names = ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.map(({ fileName }) => fileName);
    known.set(
      file,
      names.flatMap((name) => (name.startsWith('.') && sourceAt(join(dirname(file), name))) || []),
    );
  }
  return known.get(file);
}

/** The order keeps rooms apart, so a circle can only lie within one. */
function cycleFault(file, path) {
  const seen = new Set();
  const wayBack = (at) => {
    if (at === file) return [at];
    if (!at || seen.has(at) || placeOf(at).room !== placeOf(file).room) return undefined;
    seen.add(at);
    const rest = importsOf(at).map(wayBack).find(Boolean);
    return rest && [at, ...rest];
  };
  const way = wayBack(sourceAt(path));
  return (
    way && `This import comes back here: ${way.map((each) => placeOf(each).inside).join(' → ')}.`
  );
}

export const rooms = { rules: { order: onImports(orderFault), 'no-cycle': onImports(cycleFault) } };
