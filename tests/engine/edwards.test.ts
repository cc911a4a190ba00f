// Twisted Edwards curves of one's own, and formulas for them in the database's style.
import { ed25519 } from '@noble/curves/ed25519';
import { expect, it } from 'vitest';
import { checkFormula, ourText, systemsFor } from '../../sim-engine/algorithms';
import { buildProcessor } from '../../sim-engine/designs';
import { findCurve, ownCurve, referenceMultiply } from '../../sim-engine/math';
import { bringing } from '../support/own';
import { core } from '../support/simulator';
import { ifSlow } from '../support/slow';

const TOY = findCurve('toy-edwards');
const SETUP = 'laue-huss curve=toy-edwards multipliers=1';
const ours = (coordinates, role) =>
  ourText(
    systemsFor(TOY, role).find(({ id }) => id === coordinates),
    role,
  );
const mixed = (coordinates) => ours(coordinates, 'add').replace('Z1*Z2', 'Z1');

/** For a = −1, with k = 2d. It gives 0/0 for nothing. */
const MINUS_ONE = `u = Y1+X1; v = Y2+X2; P = u*v; u = Y1-X1; v = Y2-X2; M = u*v; t = k*T2; t = t*T1
  z = Z1*Z2; z = 2*z; e = P-M; h = P+M; f = z-t; g = z+t; X3 = e*f; Y3 = g*h; T3 = e*h; Z3 = f*g`;
/** Without d. It gives 0/0 for P + P. */
const DEDICATED = `A = X1*X2; B = Y1*Y2; C = Z1*T2; D = T1*Z2; e = D+C; h = D-C; u = X1*Y2; v = Y1*X2; f = u-v
  A = a*A; g = B+A; X3 = e*f; Y3 = g*h; T3 = e*h; Z3 = f*g`;

it.each([
  ['for a = −1', 'extended-1', 'add', MINUS_ONE],
  ['with exceptions', 'extended', 'add', DEDICATED],
  ['mixed', 'inverted', 'add', mixed('inverted')],
  ['plain', 'projective', 'double', ours('projective', 'double')],
  ...ifSlow(
    ['mixed', 'extended', 'add', mixed('extended')],
    ['mixed', 'projective', 'add', mixed('projective')],
    ['plain', 'inverted', 'double', ours('inverted', 'double')],
  ),
])('a formula %s in %s coordinates is right for every scalar', (_, coordinates, role, text) => {
  const processor = buildProcessor(bringing(SETUP, [{ role, coordinates, text }]));
  const ofOrderTwo = { x: 0n, y: TOY.field.modulus - 1n };
  for (const point of [TOY.base, ofOrderTwo])
    for (let scalar = 0n; scalar < 1n << BigInt(TOY.scalarBits); scalar++)
      expect(core.run(processor, { scalar, point }).result).toEqual(
        referenceMultiply(TOY, scalar, point),
      );
});

it('says what a wrong formula assumes', () => {
  const why = (curve, coordinates, text) =>
    checkFormula(curve, 'add', { coordinates, text }).problems[0].message;
  expect(why(TOY, 'projective', mixed('projective').replace('z = Z1', 'z = 1'))).toMatch(
    /where every Z is 1/,
  );
  expect(why(TOY, 'extended', MINUS_ONE.replace('k*T2', 'd*T2'))).toMatch(/comes out wrong/);
});

it('a curve of one’s own multiplies as @noble/curves does', () => {
  const { p, d, n } = ed25519.Point.CURVE();
  const base = ed25519.Point.BASE.multiply(7n);
  const { x, y } = base.toAffine();
  const curve = {
    field: 'prime',
    modulus: `${p}`,
    a: '-1',
    d: `${d}`,
    x: `${x}`,
    y: `${y}`,
    order: `${n}`,
  };
  const processor = buildProcessor(bringing('laue-huss multipliers=1 word=32', [], curve));
  expect(processor.curve).toMatchObject({ kind: 'edwards', cofactor: 8n });
  expect(core.run(processor, processor.job).result).toEqual(
    base.multiply(processor.job.scalar % n).toAffine(),
  );
});

it.each([
  [{ a: '2' }, /a must be a square/],
  [{ d: '4' }, /d must not be a square/],
  [{ y: '1' }, /not on the curve/],
  [{ b: '1' }, /has no b/],
])('a curve with %j is refused', (change, message) => {
  const curve = { field: 'prime', modulus: '19', a: '4', d: '2', x: '9', y: '0' };
  expect(ownCurve(curve).order).toBe(4n);
  expect(() => ownCurve({ ...curve, ...change })).toThrow(message);
});
