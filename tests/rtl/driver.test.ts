// The exported C drivers on the Verilator models of the exported hardware: their own, and others'.
import { x25519 } from '@noble/curves/ed25519';
import { describe, expect, it } from 'vitest';
import { findCurve } from '../../sim-engine/math/curves';
import { referenceMultiply } from '../../sim-engine/math/models';
import { driverOn, exported, powerUp, running } from '../support/driven-model';
import { BINARY_DOUBLE, bringing } from '../support/own';
import { ifSlow, SLOW } from '../support/slow';
import { integers, randomVector, vectorsOf } from '../support/vectors';

it.each([
  'pontow-2 curve=toy-2m wait=nops',
  'pontow-3 curve=toy-2m multipliers=2 wait=interrupt',
  'pontow-3 wait=polling',
  'pontow-3 algorithm=atomic-ladder',
  ...ifSlow(
    'pontow-3 curve=pontow-hec81 multipliers=2 wait=interrupt',
    'pontow-2 wait=nops',
    'pontow-2 curve=pontow-hec81 multipliers=2 digit=1 wait=interrupt',
    'pontow-3 curve=pontow-hec81 multipliers=2 wait=nops',
  ),
])('the driver of %s multiplies on its peripheral', async (setup) => {
  const bundle = exported(setup);
  const { id } = bundle.processor.curve;
  const { driver } = await running(bundle);
  const { cases, exceptional } = vectorsOf(id);
  const edges = cases.filter(({ name }) => /^k=(0|n\+2)$/.test(name));
  for (const { name, scalar, point, result } of [randomVector(id), ...edges, exceptional[0]]) {
    expect(driver.multiply(BigInt(`0x${scalar}`), integers(point)), name).toEqual(
      name.startsWith('u0=0') ? 'refused' : integers(result),
    );
  }
});

it('runs a formula that divides, which takes a call, on a peripheral', async () => {
  const divides = { ...BINARY_DOUBLE, text: `${BINARY_DOUBLE.text}\nqq = X3*Y1\nX3 = qq/Y1` };
  const bundle = exported(bringing('pontow-2 curve=toy-2m', [divides]));
  expect(bundle.files['sw/program.h']).toContain('back = ');
  const { curve } = bundle.processor;
  const { driver } = await running(bundle);
  expect(driver.multiply(45n)).toEqual(referenceMultiply(curve, 45n, curve.base));
});

it.runIf(SLOW)(
  'ignores the top bits of X25519’s strings where a slot has no room for them',
  async () => {
    const { driver } = await running(exported('pipelined-prime curve=curve25519 multipliers=2'));
    const [key, u] = [0xc7, 0x93].map((byte) => Buffer.alloc(32, byte));
    const integer = (bytes: Uint8Array) =>
      BigInt(`0x${Buffer.from(bytes).reverse().toString('hex')}`);
    driver.feed(7n);
    expect(driver.exchange(integer(key), { x: integer(u) })).toBe(
      integer(x25519.getSharedSecret(key, u)),
    );
  },
);

const TOY = findCurve('toy-2m');
const FIVE_G = referenceMultiply(TOY, 5n, TOY.base);

describe.each(['pontow-4', 'pontow-3', 'pontow-2'])('the driver of %s on toy-2m', (design) => {
  const bundle = exported(`${design} curve=toy-2m algorithm=atomic-ladder`);

  it('refuses what is not a point or a scalar of the curve, and then goes on', async () => {
    const { driver } = await running(bundle);
    const { x, y } = TOY.base;
    for (const point of [
      { x: 3n, y: 0x56n },
      { x: x + 0x80n, y },
      { x, y: y + 0x8000_0000n },
    ]) {
      expect(driver.multiply(5n, point)).toBe('refused');
      expect(driver.exchange(5n, point)).toBe('none');
    }
    expect(driver.multiply(5n + 2n ** BigInt(TOY.scalarBits))).toBe('refused');
    expect(driver.exchange(TOY.order, TOY.base)).toBe('none');
    expect(driver.exchange(5n, TOY.base)).toBe(FIVE_G.x);
  });

  it('refuses hardware for another field of the same width', async () => {
    const curve = { field: 'binary', modulus: 'x^7 + x^3 + 1', a: '1', b: '1', x: '0', y: '1' };
    const other = exported({ design, own: { curve }, parameters: { algorithm: 'atomic-ladder' } });
    expect(other.processor.curve.field).toMatchObject({ bits: 7, modulus: 0x89n });
    const driver = await driverOn(await powerUp(bundle), other);
    expect(driver.init()).toBe(-1);
    expect(driver.multiply(5n)).toBe('mismatch');
  });
});

describe('two drivers for one datapath', () => {
  const [ladder, binary] = ['atomic-ladder', 'binary'].map((algorithm) =>
    exported(`pontow-4 curve=toy-2m algorithm=${algorithm}`),
  );

  it('each load their program and constants, and notice the other’s', async () => {
    const { hardware, driver: first } = await running(ladder);
    const second = await driverOn(hardware, binary);
    expect(second.multiply(5n)).toBe('mismatch');
    expect(first.multiply(5n)).toEqual(FIVE_G);
    expect(second.init()).toBe(0);
    expect(second.multiply(5n)).toEqual(FIVE_G);
    expect(first.multiply(5n)).toBe('mismatch');
    expect(first.init()).toBe(0);
    expect(first.upload()).toBe(0);
    expect(first.multiply(5n)).toEqual(FIVE_G);
  });

  it('refuse a core that is locked with the other’s', async () => {
    const { hardware, driver: first } = await running(ladder);
    hardware.write(hardware.map.CONTROL, hardware.map.CONTROL_LOCK);
    const second = await driverOn(hardware, binary);
    expect([second.init(), second.multiply(5n)]).toEqual([-1, 'mismatch']);
    expect([first.init(), first.multiply(5n)]).toEqual([0, FIVE_G]);
  });

  it('notice a constant that was changed behind their back', async () => {
    const { hardware, driver } = await running(ladder);
    hardware.write(hardware.map.INDEX, 6);
    hardware.put(hardware.map.CONSTANT, 3n);
    expect(driver.multiply(5n)).toBe('mismatch');
  });

  it.each(['pontow-4 curve=toy-2m coordinates=affine', 'pontow-3 curve=toy-2m'])(
    'are not joined by that of %s',
    async (setup) => {
      const driver = await driverOn(await powerUp(ladder), exported(setup));
      expect([driver.init(), driver.multiply(5n)]).toEqual([-1, 'mismatch']);
    },
  );
});
