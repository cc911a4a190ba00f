import { expect, it } from 'vitest';
import { findCurve } from '../../math/curves';
import { defaultScalar } from '../../math/default-scalar';
import { SAMPLE_SIZE, sampleScalars } from './scalars';

it.each(['secp160r1', 'pontow-167', 'pontow-hec81'])('%s: a fair, fixed sample', (id) => {
  const curve = findCurve(id);
  const scalars = sampleScalars(curve);
  expect(scalars).toEqual(sampleScalars(curve));
  expect(scalars[0]).toBe(defaultScalar(curve));
  expect(new Set(scalars).size).toBe(SAMPLE_SIZE);
  const bits = scalars.map((scalar) => scalar.toString(2)).join('');
  expect(bits).toHaveLength(SAMPLE_SIZE * curve.scalarBits);
  expect(Math.abs(bits.replaceAll('0', '').length / bits.length - 0.5)).toBeLessThan(0.02);
});
