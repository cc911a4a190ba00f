// Verilog to WebAssembly: the system's Verilator writes C++, and clang compiles that.
import type { Tree } from '@yowasp/clang';
import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cached, type Bytes } from './cache';
import { clang, COMMON_FLAGS, REACTOR_FLAGS, type Sources } from './clang';
import { contentKey } from './content-key';
import harness from './harness.cpp?raw';
import { modelKey } from './model';
import shim from './verilator-shim.h?raw';

const run = promisify(execFile);

export const VERILATOR_FLAGS = [
  ...['--cc', '-O3', '--x-assign', 'fast', '--x-initial', 'fast', '--no-timing'],
  ...['--top-module', 'probe', '--prefix', 'Vtop', '--Mdir', 'model'],
];
const CLANG_FLAGS = [
  ...['-std=c++17', '-w', '-Iinclude', '-Iinclude/vltstd', '-Imodel', '-include', 'shim.h'],
  ...['-DVL_IGNORE_UNKNOWN_ARCH', ...COMMON_FLAGS],
];
const MODEL_FLAGS = [...CLANG_FLAGS, '-O2'];
const PRECOMPILE = ['-x', 'c++-header', '-fpch-instantiate-templates'];
/** Files in clang's memory have no lasting dates to check; the header's name is its content's. */
const USE_PRECOMPILED = ['-include-pch', 'header.pch', '-Xclang', '-fno-validate-pch'];

/** Version 4 has neither `--no-timing` nor the runtime that the harness uses. */
const OLDEST_VERSION = 5;

const ask = async (...args: string[]): Promise<string> =>
  (await run('verilator', args)).stdout.trim();

/** Why no model can be built here, as a clause. Nothing, if one can. */
export async function whyNoVerilator(): Promise<string | undefined> {
  const answer = await ask('--version').catch(() => undefined);
  if (answer === undefined) return 'Verilator is not installed';
  const [version] = /\d+\.\d+/.exec(answer) ?? [];
  return Number(version) < OLDEST_VERSION
    ? `Verilator ${version} is too old (version ${OLDEST_VERSION} or later is needed)`
    : undefined;
}

/** The C++ files of a folder and of the folders in it. */
async function readSources(folder: string): Promise<Tree> {
  const tree: Tree = {};
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) tree[entry.name] = await readSources(path);
    else if (/\.(h|cpp)$/.test(entry.name)) tree[entry.name] = await readFile(path, 'utf8');
  }
  return tree;
}

async function verilate(verilog: Sources): Promise<Tree> {
  const cwd = await mkdtemp(join(tmpdir(), 'ladderscope-'));
  try {
    for (const [name, text] of Object.entries(verilog)) await writeFile(join(cwd, name), text);
    await run('verilator', [...VERILATOR_FLAGS, ...Object.keys(verilog)], { cwd });
    return await readSources(join(cwd, 'model'));
  } finally {
    await rm(cwd, { recursive: true });
  }
}

const includeAll = (names: string[]): string =>
  names.map((name) => `#include "${name}"\n`).join('');

async function compileModel(verilog: Sources): Promise<Bytes> {
  // First, so that a Verilator which fails does so before clang's long start.
  const model = await verilate(verilog);
  const root = await ask('--getenv', 'VERILATOR_ROOT');
  const common = { include: await readSources(join(root, 'include')), 'shim.h': shim };
  const runtime = await cached(`runtime-${contentKey([CLANG_FLAGS, common])}.o`, () =>
    clang([...CLANG_FLAGS, '-Os', '-c', 'runtime.cpp'], {
      ...common,
      'runtime.cpp': includeAll(['verilated.cpp', 'verilated_threads.cpp']),
    }),
  );
  // Most of a small model's time would go on reading Verilator's header, and the library behind it.
  const header = await cached(`header-${contentKey([MODEL_FLAGS, common])}.pch`, () =>
    clang([...MODEL_FLAGS, ...PRECOMPILE, 'include/verilated.h'], common),
  );
  const units = Object.keys(model).filter((name) => name.endsWith('.cpp'));
  return clang([...MODEL_FLAGS, ...USE_PRECOMPILED, ...REACTOR_FLAGS, 'all.cpp', 'runtime.o'], {
    ...common,
    model,
    'all.cpp': includeAll(units) + harness,
    'runtime.o': runtime,
    'header.pch': header,
  });
}

/** Builds the model of `verilog`, whose top is `probe`, once for any one content. */
export function buildModel(verilog: Sources): Promise<Bytes> {
  return cached(`model-${modelKey(verilog)}.wasm`, () => compileModel(verilog));
}
