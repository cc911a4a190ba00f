// What an exported core keeps of a key. Two models do the same things with different keys. If their
// whole states are then equal, no register or memory holds anything of either.
import { createECDH } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { forHardware } from '../../sim-engine/designs/config/for-hardware';
import { wipeCycles } from '../../sim-engine/hardware/verilog/wire-wiper';
import { defaultScalar } from '../../sim-engine/math/default-scalar';
import { referenceMultiply } from '../../sim-engine/math/models';
import { referenceResult } from '../../sim-engine/math/tasks';
import { exported, running } from '../support/driven-model';
import { MIXED } from '../support/forks';
import { planted } from '../support/hosts';
import { core } from '../support/simulator';
import { ifSlow, SLOW } from '../support/slow';

const integer = (bytes: Buffer): bigint => BigInt(`0x${bytes.toString('hex')}`);

/** Whether anything tells two keys apart after `use`. */
async function remembers(bundle, use): Promise<boolean> {
  const { curve, machine } = bundle.processor;
  const key = defaultScalar(curve);
  const states = [];
  for (const scalar of [key, key ^ (2n ** BigInt(curve.scalarBits - 1) - 2n)]) {
    const { hardware, driver } = await running(bundle);
    driver.feed(...[2n, 3n, 4n].map((shift) => (scalar >> shift) | 1n));
    use({ hardware, driver, scalar });
    hardware.pause(wipeCycles(machine) + 100);
    states.push(hardware.state());
  }
  return !states[0].equals(states[1]);
}

const multiplied = ({ driver, scalar }) => expect(driver.multiply(scalar)).toHaveProperty('x');

const CORES = [
  'pontow-4 curve=toy-2m algorithm=atomic-ladder',
  'laue-huss curve=toy-p word=8 algorithm=atomic-ladder randomise=on',
  'sasdrich-single randomise=on',
  ...ifSlow(
    'puttmann-accelerator curve=toy-2m',
    'saqib curve=toy-2m',
    'pipelined-prime blind=on',
    'pipelined-prime curve=curve25519 multipliers=2',
    'pipelined-prime curve=toy-p digit=2 algorithm=window',
    'pontow-4 algorithm=atomic-ladder multipliers=2 schedule=best',
    'laue-huss algorithm=atomic-ladder memory=central',
    'laue-huss algorithm=atomic-ladder issue=simd',
    'laue-huss algorithm=atomic-ladder multipliers=4 word=32',
    'saqib curve=toy-2m strategy=pp',
    'puttmann-accelerator curve=B-163',
  ),
];

const LINKED = [
  'a digit-serial multiplier on registers',
  ...ifSlow(
    'the three-cycle multiplier on Pontow’s RAM',
    'two bit-serial multipliers on one port',
    'a bit-serial multiplier on curve25519',
  ),
];

describe.each([...CORES, ...LINKED, ...ifSlow('sasdrich-multi cores=2')])('%s', (setup) => {
  const bundle = exported(MIXED[setup] ?? setup);
  const { cycles } = core.run(bundle.processor, bundle.processor.job);
  const broken = (how) => (given) => {
    given.driver.start(given.scalar);
    given.hardware.pause(Math.floor(cycles * 0.6));
    how(given.hardware, given.hardware.map);
  };

  it('holds a key while it runs, and none after a multiplication', async () => {
    expect(await remembers(bundle, ({ driver, scalar }) => driver.start(scalar))).toBe(true);
    expect(await remembers(bundle, multiplied)).toBe(false);
  });

  it.each([
    ['a reset', (hardware) => hardware.reset()],
    ['ABORT', (hardware, map) => hardware.write(map.CONTROL, map.CONTROL_ABORT)],
    ['WIPE', (hardware, map) => hardware.write(map.CONTROL, map.CONTROL_WIPE)],
  ])('holds none after %s in the middle of a run', async (_, how) => {
    expect(await remembers(bundle, broken(how))).toBe(false);
  });
});

describe.each(CORES)('%s', (setup) => {
  const bundle = exported(setup);
  const ended = (then) => (given) => {
    const { hardware, driver, scalar } = given;
    driver.start(scalar);
    hardware.awaitInterrupt();
    hardware.read(hardware.map.FIRST_RESULT);
    then(hardware, hardware.map);
  };

  it.each([
    ['an instruction', (map) => [map.INSTRUCTION, map.INSTRUCTION_WORDS]],
    ['a constant', (map) => [map.CONSTANT, map.SLOT_WORDS]],
  ])('holds no key after a write of %s', async (_, where) => {
    const write = (hardware, map) => {
      hardware.write(map.INDEX, bundle.processor.machine.slots - 1);
      const [window, words] = where(map);
      hardware.put(window, 0n, words);
    };
    expect(await remembers(bundle, ended(write))).toBe(false);
  });

  it('refuses a bare START after abort, reset and init', async () => {
    const { hardware, driver } = await running(bundle);
    const { CONTROL, CONTROL_START, STATUS, STATUS_DONE, STATUS_REFUSED, LAMBDA, BLIND } =
      hardware.map;
    driver.feed(5n, 5n);
    driver.start(5n);
    hardware.write(CONTROL, hardware.map.CONTROL_ABORT);
    hardware.reset();
    driver.init();
    for (const window of [LAMBDA, BLIND]) if (window) hardware.put(window, 5n);
    hardware.write(CONTROL, CONTROL_START);
    hardware.awaitInterrupt();
    expect(hardware.read(STATUS)).toBe(STATUS_DONE | STATUS_REFUSED);
    expect(hardware.read(hardware.map.FIRST_RESULT)).toBe(0);
  });
});

it.each(['pontow-2', 'pontow-3'])(
  '%s holds nothing of a key after a multiplication',
  async (id) => {
    const bundle = exported(`${id} curve=toy-2m algorithm=atomic-ladder`);
    expect(await remembers(bundle, multiplied)).toBe(false);
    const files = planted(
      bundle.files,
      'sw/ladderscope.c',
      'ladderscope_write(LADDERSCOPE_WIPE, 1);',
      '',
    );
    expect(await remembers({ ...bundle, files }, multiplied)).toBe(true);
    const reset = (given) => (multiplied(given), given.hardware.reset());
    expect(await remembers({ ...bundle, files }, reset)).toBe(false);
  },
);

it('would find what the units keep if they were not rinsed', async () => {
  const bundle = exported(CORES[1]);
  const files = planted(bundle.files, 'rtl/ls_wiper.v', 'rinse_o <= walked', 'rinse_o <= 0');
  expect(await remembers({ ...bundle, files }, multiplied)).toBe(true);
});

describe.each([CORES[1], CORES[2], 'pontow-3 curve=toy-2m algorithm=atomic-ladder randomise=on'])(
  '%s',
  (setup) => {
    const bundle = exported(setup);
    const { curve } = bundle.processor;
    const { modulus } = curve.field;
    const right = referenceMultiply(curve, 9n, curve.base);

    it('runs once for each λ', async () => {
      const { driver } = await running(bundle);
      expect(driver.multiply(9n)).toBe('refused');
      driver.feed(0n);
      expect(driver.multiply(9n)).toBe('refused');
      driver.feed(0n, 7n);
      expect(driver.multiply(9n)).toEqual(right);
      expect(driver.multiply(9n)).toBe('refused');
    });

    it.runIf(!bundle.processor.machine.host)(
      'itself refuses a λ that is zero, or used',
      async () => {
        const { hardware, driver } = await running(bundle);
        const { LAMBDA, SCALAR, CONTROL, CONTROL_START } = hardware.map;
        driver.feed(7n);
        expect(driver.multiply(9n)).toEqual(right);
        for (const zero of [0n, modulus, 2n ** BigInt(curve.field.bits)]) {
          hardware.put(LAMBDA, 7n);
          hardware.put(LAMBDA, zero);
          hardware.put(SCALAR, 9n);
          hardware.write(CONTROL, CONTROL_START);
          expect(driver.finish()).toBe('refused');
        }
        driver.feed(7n);
        driver.start(9n);
        hardware.awaitInterrupt();
        hardware.write(CONTROL, CONTROL_START);
        expect(driver.finish()).toBe('refused');
      },
    );
  },
);

it.runIf(SLOW)('runs once for each blinding factor', async () => {
  const bundle = exported('pipelined-prime blind=on');
  const { curve } = bundle.processor;
  const { hardware, driver } = await running(bundle);
  const { LAMBDA, BLIND, CONTROL, CONTROL_START, STATUS, STATUS_REFUSED } = hardware.map;
  driver.feed(7n);
  expect(driver.multiply(9n)).toBe('refused');
  driver.feed(7n, 2n ** 64n - 1n);
  driver.start(9n);
  hardware.awaitInterrupt();
  const refuses = (blind?: bigint) => {
    hardware.put(LAMBDA, 7n);
    if (blind !== undefined) hardware.put(BLIND, blind);
    hardware.write(CONTROL, CONTROL_START);
    hardware.awaitInterrupt();
    return (hardware.read(STATUS) & STATUS_REFUSED) !== 0;
  };
  expect([undefined, 0n, 2n ** 64n + 1n, 3n].map(refuses)).toEqual([true, true, true, false]);
  expect(driver.finish()).toEqual(referenceMultiply(curve, 9n, curve.base));
});

it('gives no secret for X25519’s points of low order', async () => {
  const { driver } = await running(exported(CORES[2]));
  for (const x of [0n, 1n]) {
    driver.feed(7n);
    expect(driver.exchange(9n, { x })).toBe('none');
  }
});

it('computes a comb’s table again once it has been wiped', async () => {
  const bundle = exported('laue-huss curve=toy-p word=8');
  const { curve } = bundle.processor;
  const { hardware, driver } = await running(bundle);
  const { SCALAR, CONTROL, CONTROL_START, CONTROL_REUSE } = hardware.map;
  driver.multiply(5n);
  hardware.put(SCALAR, 9n);
  hardware.write(CONTROL, CONTROL_START | CONTROL_REUSE);
  expect(driver.finish()).toEqual(referenceMultiply(curve, 9n, curve.base));
});

describe.each([
  ['pipelined-prime curve=toy-p randomise=off', { tasks: 'all' }],
  ...ifSlow(
    ['laue-huss curve=toy-p word=8 algorithm=atomic-ladder', { tasks: 'all' }],
    ['laue-huss curve=toy-p task=ecdsa-sign algorithm=window memory=central', {}],
  ),
])('signing on %s', (setup, target) => {
  const bundle = exported(setup, target);
  const { curve } = bundle.processor;
  const DIGEST = 0x5a;
  const expected = (scalar: bigint, nonce: bigint) =>
    referenceResult(curve, { task: 'ecdsa-sign', scalar, nonce, digest: BigInt(DIGEST) });

  /** As a host would that has no driver, and never wipes. */
  function start({ map, put, write }, task: string, values: Record<string, bigint>) {
    if (map.TASK) put(map.TASK, BigInt(map[`TASK_${task}`]));
    for (const [name, value] of Object.entries(values)) put(map[name], value);
    write(map.CONTROL, map.CONTROL_START);
  }
  function refuses(hardware, task: string, values: Record<string, bigint>): boolean {
    start(hardware, task, values);
    hardware.awaitInterrupt();
    return (hardware.read(hardware.map.STATUS) & hardware.map.STATUS_REFUSED) !== 0;
  }

  it('draws its nonce, and gives no signature without one', async () => {
    const { driver } = await running(bundle);
    expect(driver.sign(17n, DIGEST)).toBe('none');
    driver.feed(0n, curve.order, 23n);
    expect(driver.sign(17n, DIGEST)).toEqual(expected(17n, 23n));
  });

  it('keeps neither key nor nonce, nor a shared secret', async () => {
    const key = (scalar: bigint) => (scalar % (curve.order - 1n)) + 1n;
    const signs = ({ driver, scalar }) =>
      expect(driver.sign(key(scalar), DIGEST)).toHaveProperty('s');
    expect(await remembers(bundle, signs)).toBe(false);
    const bare = ({ hardware, scalar }) =>
      refuses(hardware, 'ECDSA_SIGN', { SCALAR: 5n, NONCE: key(scalar), DIGEST: 1n });
    expect(await remembers(bundle, bare)).toBe(true);
    const agrees = ({ driver, scalar }) =>
      expect(driver.exchange(scalar, curve.base)).not.toBe('none');
    if (target.tasks) expect(await remembers(bundle, agrees)).toBe(false);
  });

  it('never signs twice with a nonce that was written once', async () => {
    const { hardware } = await running(bundle);
    const signs = (values) => !refuses(hardware, 'ECDSA_SIGN', values);
    expect(signs({ SCALAR: 17n, NONCE: 23n, DIGEST: 1n })).toBe(true);
    expect([{ DIGEST: 2n }, { SCALAR: 17n }].map(signs)).toEqual([false, false]);
    expect(signs({ NONCE: 29n })).toBe(true);
    expect(signs({ NONCE: 31n })).toBe(false);
  });

  it('reads the same at every address whatever the secrets, but for the signature', async () => {
    const seen = [];
    for (const [SCALAR, NONCE] of [
      [17n, 23n],
      [101n, 58n],
    ]) {
      const { hardware } = await running(bundle);
      const everything = () =>
        Array.from({ length: 0x800 / 4 }, (_, i) => {
          try {
            return hardware.read(4 * i);
          } catch {
            return 'refused';
          }
        });
      hardware.put(hardware.map.SCALAR, SCALAR);
      const before = everything();
      start(hardware, 'ECDSA_SIGN', { NONCE, DIGEST: BigInt(DIGEST) });
      const during = everything();
      hardware.awaitInterrupt();
      const after = everything();
      const [r, s] = [hardware.map.RESULT_R, hardware.map.RESULT_S].map((offset) =>
        BigInt(after.splice(offset / 4, 1, 0)[0]),
      );
      expect({ r, s }).toEqual(expected(SCALAR, NONCE));
      seen.push([before, during, after]);
    }
    expect(seen[0]).toEqual(seen[1]);
  });

  it.runIf(target.tasks)('shows nothing of one task’s result after another', async () => {
    const { hardware } = await running(bundle);
    const point = { POINT_X: curve.base.x, POINT_Y: curve.base.y };
    refuses(hardware, 'MULTIPLY', { SCALAR: 1n, ...point });
    expect(hardware.read(hardware.map.RESULT_Y)).toBe(Number(curve.base.y));
    expect(refuses(hardware, 'ECDSA_VERIFY', { DIGEST: 1n, SIG_R: 1n, SIG_S: 1n })).toBe(false);
    expect(hardware.read(hardware.map.RESULT_Y)).toBe(0);
  });

  it.runIf(target.tasks)('goes on after a task that was given too wide a number', async () => {
    const { driver } = await running(bundle);
    expect(driver.multiply(5n, { ...curve.base, y: 1n << 20n })).toBe('refused');
    driver.feed(23n);
    expect(driver.sign(17n, DIGEST)).toEqual(expected(17n, 23n));
  });
});

it('the default P-256 export gives OpenSSL’s secret, in one time, and keeps no key', async () => {
  const bundle = exported(forHardware({ design: 'laue-huss', curve: 'P-256' }).configuration);
  const bob = createECDH('prime256v1');
  const sent = bob.generateKeys();
  const peer = { x: integer(sent.subarray(1, 33)), y: integer(sent.subarray(33)) };
  const seen = [];
  for (const key of [Buffer.from([1]), undefined]) {
    const alice = createECDH('prime256v1');
    if (key) alice.setPrivateKey(key);
    else alice.generateKeys();
    const secret = integer(alice.getPrivateKey());
    const { hardware, driver } = await running(bundle);
    expect(driver.exchange(secret, { ...peer, y: peer.y ^ 1n })).toBe('none');
    expect(driver.exchange(secret, peer)).toBe(integer(alice.computeSecret(sent)));
    hardware.pause(4);
    seen.push({ time: hardware.now(), state: hardware.state() });
  }
  expect(seen[0].time).toBe(seen[1].time);
  expect(seen[0].state.equals(seen[1].state)).toBe(true);
});
