// Runs a bundle's software against its RTL under Icarus. The parts are in tests/rtl/host.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { withFiles } from './files';
import { jobOf } from './jobs';
import { WITH_PYTHON } from './python.js';
import { bundleOf, core, processorOf } from './simulator';
import type { Vector } from './vectors';

type Files = Record<string, string>;

const HOST = resolve('tests/rtl/host');
const ENVIRONMENT = {
  ...WITH_PYTHON,
  HOST,
  PYTHONPATH: [HOST, 'sw', process.env.PYTHONPATH ?? []].flat().join(':'),
  PYTHONDONTWRITEBYTECODE: '1',
};

/** Answers as tests/rtl/host/registers.v does, from a model of driven-model.ts. */
function serve(model, requests: Readable, answers: Writable) {
  const actions = { r: model.read, w: model.write, p: model.pause, i: model.awaitInterrupt };
  createInterface(requests).on('line', (line) => {
    const [letter, ...numbers] = line.split(' ');
    const [first, second] = numbers.map((each) => parseInt(each, 16));
    const answer = actions[letter](first, second) ?? 0;
    answers.write(`${answer.toString(16).padStart(8, '0')}\n`);
  });
}

/** With a `model`, the script's programs find their registers there, which is fast enough for real curves. */
export function shell(
  files: Record<string, string | Uint8Array>,
  script: string,
  model?,
): Promise<{ status: number; output: string }> {
  return withFiles(files, async (cwd) => {
    const env = { ...ENVIRONMENT, TO_SERVER: '3', FROM_SERVER: '4' };
    const child = spawn('sh', ['-ec', script], {
      cwd,
      env,
      stdio: Array(model ? 5 : 3).fill('pipe'),
    });
    if (model) serve(model, child.stdio[3], child.stdio[4]);
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (data) => (output += data));
    const [status] = await once(child, 'close');
    return { status, output };
  });
}

const isSerial = (files: Files) => 'rtl/ladderscope_uart.v' in files;

function connected(files: Files, command: string, before = '') {
  const mode = isSerial(files) ? 'serial' : 'registers';
  return shell(
    files,
    `${before}
    iverilog -g2005 -s server -o server.vvp "$HOST/${mode}.v" tb/bus_host.v rtl/*.v
    python3 "$HOST/connect.py" ${mode} server.vvp ${command}`,
  );
}

/** The commands that make `main` of main.c and the driver. */
export function buildC(files: Files): string {
  const strict =
    'gcc -std=c99 -Wall -Wextra -pedantic -Werror -fsanitize=undefined -fno-sanitize-recover -Isw';
  const platform = isSerial(files) ? 'sw/platform-serial.c' : '"$HOST/platform-pipe.c"';
  return `${strict} -c sw/platform.c; ${strict} -o main main.c sw/ladderscope.c ${platform}`;
}

/** The bundle's example, or `main` in its place. */
export const runC = (files: Files, main = files['sw/example.c']) =>
  connected({ ...files, 'main.c': main }, './main', buildC(files));

export function runScript(files: Files, words: string) {
  const bus = isSerial(files) ? '--port PORT' : '--pynq design.bit';
  return connected(files, `python3 sw/ladderscope.py ${bus} ${words}`);
}

export const runPython = (files: Files, text: string) =>
  connected({ ...files, 'main.py': text }, 'python3 main.py');

/** `change` may plant a fault. */
export function runAxiTests(setup: string, vectors: Vector[], change = (files: Files) => files) {
  const processor = processorOf(setup);
  const jobs = vectors.map((vector) => ({
    ...vector,
    cycles: core.run(processor, jobOf(processor.curve, vector)).cycles,
  }));
  const files = change(bundleOf(setup, { bus: 'axi-lite' }));
  return shell({ ...files, 'jobs.json': JSON.stringify(jobs) }, 'python3 "$HOST/axi.py"');
}

/** The hardware of one bundle, with the software of another. */
export const withSoftwareOf = (hardware: Files, software: Files): Files => ({
  ...hardware,
  ...Object.fromEntries(Object.entries(software).filter(([name]) => name.startsWith('sw/'))),
});

/** One file, with one piece of its text replaced. */
export function planted(files: Files, name: string, right: string, wrong: string): Files {
  if (!files[name].includes(right)) throw new Error(`${name} does not contain ${right}`);
  return { ...files, [name]: files[name].replace(right, wrong) };
}
