// What an exported core keeps of a key. Two models do the same things with different keys. If their
// whole states are then equal, no register or memory holds anything of either.
import { createECDH } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { forHardware } from '../../sim-engine/designs/config/for-hardware';
import { wipeCycles } from '../../sim-engine/hardware/verilog/wire-wiper';
import { defaultScalar } from '../../sim-engine/math/job';
import { referenceMultiply } from '../../sim-engine/math/models';
import { exported, running } from '../support/driven-model';
import { MIXED } from '../support/forks';
import { planted } from '../support/hosts';
import { core } from '../support/simulator';
import { ifSlow } from '../support/slow';

const integer = (bytes: Buffer): bigint => BigInt(`0x${bytes.toString('hex')}`);

/** Whether anything tells two keys apart after `use`. */
async function remembers(bundle, use): Promise<boolean> {
  const { curve, machine } = bundle.processor;
  const key = defaultScalar(curve);
  const states = [];
  for (const scalar of [key, key ^ (2n ** BigInt(curve.scalarBits - 1) - 2n)]) {
    const { hardware, driver } = await running(bundle);
    if (hardware.map.RANDOMISED) expect(driver.randomise((scalar >> 2n) | 1n)).toBe(0);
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
  'saqib curve=toy-2m',
  'puttmann-accelerator curve=toy-2m',
  'sasdrich-single randomise=on',
  ...ifSlow(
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
    const { CONTROL, CONTROL_START, STATUS, STATUS_DONE, STATUS_REFUSED, RANDOMISED } =
      hardware.map;
    if (RANDOMISED) driver.randomise(5n);
    driver.start(5n);
    hardware.write(CONTROL, hardware.map.CONTROL_ABORT);
    hardware.reset();
    driver.init();
    if (RANDOMISED) driver.randomise(5n);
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

describe.each([CORES[1], CORES[4], 'pontow-3 curve=toy-2m algorithm=atomic-ladder randomise=on'])(
  '%s',
  (setup) => {
    const bundle = exported(setup);
    const { curve } = bundle.processor;
    const { modulus } = curve.field;
    const right = referenceMultiply(curve, 9n, curve.base);

    it('runs once for each λ', async () => {
      const { driver } = await running(bundle);
      expect(driver.multiply(9n)).toBe('refused');
      expect([0n, modulus].map(driver.randomise)).toEqual([-1, -1]);
      expect(driver.multiply(9n)).toBe('refused');
      expect(driver.randomise(7n)).toBe(0);
      expect(driver.multiply(9n)).toEqual(right);
      expect(driver.multiply(9n)).toBe('refused');
    });

    it.runIf(!bundle.processor.machine.host)(
      'itself refuses a λ that is zero, or used',
      async () => {
        const { hardware, driver } = await running(bundle);
        const { LAMBDA, CONTROL, CONTROL_START } = hardware.map;
        for (const zero of [0n, modulus, 2n ** BigInt(curve.field.bits)]) {
          hardware.put(LAMBDA, 7n);
          hardware.put(LAMBDA, zero);
          expect(driver.multiply(9n)).toBe('refused');
        }
        hardware.put(LAMBDA, 7n);
        driver.start(9n);
        hardware.awaitInterrupt();
        hardware.write(CONTROL, CONTROL_START);
        expect(driver.finish()).toBe('refused');
      },
    );
  },
);

it('gives no secret for X25519’s points of low order', async () => {
  const { driver } = await running(exported(CORES[4]));
  for (const x of [0n, 1n]) {
    driver.randomise(7n);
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
