// A bundle's own C driver, compiled to WebAssembly, on the Verilator model of its own APB top.
import { expect } from 'vitest';
import { APB_MODULE } from '../../sim-engine/hardware/bus/apb-top';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { buildBundle, hardwareOf } from '../../sim-engine/hardware/hardware-of';
import { busesOf, probeModule, type FrameSource } from '../../sim-engine/hardware/verilog/probe';
import { Pins } from '../../sim-engine/hardware/lockstep/pins';
import { readLimbs, writeLimbs } from '../../sim-engine/math/integers';
import { modelOf } from '../../sim-engine/math/models';
import { memoise } from '../../sim-engine/base/memoise';
import { clang } from '../../wasm/clang';
import { buildModel } from '../../wasm/verilate';
import { choiceOf } from './setups';
import { core } from './simulator';

const FRAME: FrameSource[] = [
  ['irq', 1, 'irq_o'],
  ['prdata', 32, 'prdata_o'],
  ['pready', 1, 'pready_o'],
  ['pslverr', 1, 'pslverr_o'],
];
const MAIN = `#include "ladderscope.c"
uint32_t numbers[4][4 * 32];
int fed(uint32_t *words, size_t count);
#if defined(LADDERSCOPE_RANDOMISED) || defined(LADDERSCOPE_TASK_ECDSA_SIGN)
void use_fed(void) { ladderscope_use_generator(fed); }
#endif`;
const FLAGS = '-x c -std=c99 -Wall -Wextra -pedantic -Werror -O1 -mexec-model=reactor'.split(' ');
const OUTCOMES = ['point', 'infinity', 'refused', 'mismatch'];

const folderOf = (files, folder: string): Record<string, string> =>
  Object.fromEntries(
    Object.entries(files).flatMap(([path, text]) =>
      path.startsWith(folder) ? [[path.slice(folder.length), text]] : [],
    ),
  );

/** `setup` may also be a configuration. */
export function exported(setup, target = {}) {
  const choice = typeof setup === 'string' ? choiceOf(setup) : setup;
  const processor = buildProcessor({ ...choice, target: { bus: 'apb', ...target } });
  return { processor, files: buildBundle(core, processor) };
}

/** A model has no files to read, so its program goes into its text. */
function withProgram({ 'microcode.hex': hex, ...rtl }: Record<string, string>) {
  if (!hex) return rtl;
  const words = hex
    .trim()
    .split('\n')
    .map((word, i) => `program_q[${i}] = WIDTH'(${4 * word.length}'h${word});`);
  const preload = `initial begin ${words.join('\n')} end`;
  const sequencer = rtl['ls_sequencer.v'].replace(/initial \$readmemh.*/, preload);
  delete rtl['microcode.txt'];
  return { ...rtl, 'ls_sequencer.v': sequencer };
}

/** The hardware, just configured and reset. */
export async function powerUp({ processor, files }) {
  const { ports } = hardwareOf(processor).top('apb');
  const probe = probeModule(APB_MODULE, ports, FRAME, ['wire core_clk_i = clk_i;']);
  const model = await buildModel({ ...withProgram(folderOf(files, 'rtl/')), 'probe.v': probe });
  const pins = await Pins.load(model, busesOf(ports, FRAME));
  const numbers = files['sw/parameters.py'].matchAll(/^(\w+) = (0x[0-9a-f]+|\d+)$/gm);
  const map = Object.fromEntries([...numbers].map(([, name, value]) => [name, Number(value)]));
  let clock = 0;
  const cycle = (inputs = {}) => (clock++, pins.cycle(inputs));
  const transfer = (paddr_i: number, pwrite_i: number, pwdata_i: number) => {
    cycle({ psel_i: 1, paddr_i, pwrite_i, pwdata_i });
    do cycle({ psel_i: 1, penable_i: 1, paddr_i, pwrite_i, pwdata_i });
    while (!pins.observe('pready'));
    if (pins.observe('pslverr')) throw new Error(`The transfer at ${paddr_i} was refused.`);
    return Number(pins.observe('prdata'));
  };
  const hardware = {
    map,
    now: () => clock,
    read: (offset: number) => transfer(offset, 0, 0),
    write: (offset: number, value: number) => void transfer(offset, 1, value >>> 0),
    put(offset: number, value: bigint, words = map.SLOT_WORDS ?? map.WORDS) {
      for (let i = 0; i < words; i++)
        hardware.write(offset + 4 * i, Number(BigInt.asUintN(32, value >> BigInt(32 * i))));
    },
    pause(cycles: number) {
      for (let i = 0; i < cycles; i++) cycle();
    },
    awaitInterrupt() {
      for (let waited = 0; waited === 0 || !pins.observe('irq'); waited++) {
        if (waited > 2e7) throw new Error('No interrupt came.');
        cycle();
      }
    },
    reset() {
      for (const rst_i of [1, 0]) cycle({ rst_i });
    },
    /** Every register and memory of the model, whatever its name. */
    state: () => Buffer.from(pins.model.memory.buffer.slice(pins.model.drive() & ~0xffff)),
  };
  hardware.reset();
  hardware.reset();
  return hardware;
}

const compiledDriver = memoise((files) =>
  clang([...FLAGS, '-Wl,--allow-undefined,--export-all', 'main.c'], {
    ...folderOf(files, 'sw/'),
    'main.c': MAIN,
  }),
);

export async function driverOn(hardware, { processor: { curve }, files }) {
  const bytes = await compiledDriver(files);
  const random: bigint[] = [];
  const env = {
    fed(address: number, count: number) {
      if (random.length === 0) return -1;
      writeLimbs(random.shift()!, memory, address / 4, count);
      return 0;
    },
    ladderscope_read: hardware.read,
    ladderscope_write: hardware.write,
    ladderscope_pause: hardware.pause,
    ladderscope_await_interrupt: hardware.awaitInterrupt,
  };
  const { exports: c } = (await WebAssembly.instantiate(bytes, { env })).instance;
  const memory = new Uint32Array(c.memory.buffer);
  c.use_fed?.();
  const words = Math.ceil(curve.field.bits / 32);
  const area = (i: number) => c.numbers + 512 * i;
  const number = (i: number, value: bigint) => (
    writeLimbs(value, memory, area(i) / 4, 32),
    area(i)
  );
  const point = (given) => {
    const values = modelOf(curve).coordinates.map((name) => given[name]);
    values.forEach((value, i) => writeLimbs(value, memory, area(1) / 4 + i * words, words));
    return area(1);
  };
  const read = (i: number) => readLimbs(memory, area(2) / 4 + i * words, words);
  const resultOf = (outcome: number) =>
    OUTCOMES[outcome] === 'point'
      ? Object.fromEntries(modelOf(curve).coordinates.map((name, i) => [name, read(i)]))
      : OUTCOMES[outcome];
  return {
    init: c.ladderscope_init,
    upload: c.ladderscope_upload,
    wipe: c.ladderscope_wipe,
    /** What its generator gives next. After these, it fails. */
    feed: (...values: bigint[]) => void random.splice(0, Infinity, ...values),
    sign(key: bigint, digest: number) {
      const failed = c.ladderscope_sign(number(0, key), number(1, BigInt(digest)), 1, area(2));
      const length = Math.ceil(curve.scalarBits / 32);
      const [r, s] = [0, 1].map((i) => readLimbs(memory, area(2) / 4 + i * length, length));
      return failed ? 'none' : { r, s };
    },
    start: (scalar: bigint, given = curve.base) =>
      c.ladderscope_start(number(0, scalar), point(given)),
    finish: () => resultOf(c.ladderscope_finish(area(2))),
    multiply: (scalar: bigint, given = curve.base) =>
      resultOf(c.ladderscope_multiply(number(0, scalar), point(given), area(2))),
    exchange: (secret: bigint, peer) =>
      c.ladderscope_exchange(number(0, secret), point(peer), area(2)) === 0 ? read(0) : 'none',
    loadCurve: ({ field, a, b }) =>
      c.ladderscope_load_curve(number(0, field.modulus), number(1, a), number(3, b)),
  };
}

/** A bundle's hardware with its own driver, after `ladderscope_init`. */
export async function running(bundle) {
  const hardware = await powerUp(bundle);
  const driver = await driverOn(hardware, bundle);
  expect(driver.init()).toBe(0);
  return { hardware, driver };
}
