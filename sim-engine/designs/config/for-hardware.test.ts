import { expect, it } from 'vitest';
import { isConstantTime } from '../../compile/image';
import { curvesOf, DESIGNS } from '../registry';
import { forHardware } from './for-hardware';
import { buildProcessor } from './processor';

it.each(DESIGNS.map((design) => [design.id, design]))(
  '%s leaves in constant time',
  (id, design) => {
    const [curve] = curvesOf(design).toSorted((a, b) => a.field.bits - b.field.bits);
    const explored = { design: id, curve: curve.id };
    const { configuration, note } = forHardware(explored);
    expect(isConstantTime(buildProcessor(configuration).image)).toBe(true);
    expect(note === undefined).toBe(isConstantTime(buildProcessor(explored).image));
  },
);

it.each([
  { design: 'laue-huss', parameters: { Algorithm: 'lim-lee' } },
  { design: 'laue-huss', parameters: { table: 'kept' } },
  { design: 'pontow-4', parameters: { coordinates: 'affine' } },
  { design: 'pontow-4', program: 'End' },
  { design: 'pontow-4', curve: 'pontow-hec81' },
])('keeps what was asked for, or has no alternative: %o', (configuration) => {
  expect(forHardware(configuration)).toEqual({ configuration });
});

it('keeps the other settings', () => {
  const { configuration } = forHardware({ design: 'pontow-4', parameters: { DIGIT: '4' } });
  expect(configuration.parameters).toMatchObject({ digit: 4, algorithm: 'atomic-ladder' });
});
