import { expect, it } from 'vitest';
import { areaOf, areaRows } from './area';
import { costOfCell } from './cells';

const cells = (counts: Record<string, number>) => ({ num_cells_by_type: counts });

it('adds up a hierarchy, with every instance and every set of parameters', () => {
  const area = areaOf(
    {
      creator: 'Yosys 0.55 (git sha1 60f126cd0)',
      modules: {
        '\\top': cells({ LUT2: 1, BUFG: 1, unit: 3, '$paramod$1f\\ram': 1 }),
        '\\unit': cells({ LUT6: 10, FDRE: 7, DSP48E1: 1, "$paramod\\ram\\WIDTH=32'1": 2 }),
        '$paramod$1f\\ram': cells({ RAMB18E1: 1 }),
        "$paramod\\ram\\WIDTH=32'1": cells({ RAM32M: 1, INV: 1 }),
      },
    },
    'top',
    'xc7',
  );
  expect(area).toMatchObject({ luts: 61, flipFlops: 21, dsps: 3, brams: 0.5, tool: 'Yosys 0.55' });
  expect(area.cells).toMatchObject({ LUT6: 30, RAM32M: 6, BUFG: 1 });
  expect(
    areaRows(area.top).map((row) => [row.depth, row.name, row.instances, row.resources.luts]),
  ).toEqual([
    [0, 'top', 1, 61],
    [1, 'unit', 3, 60],
    [2, 'ram', 6, 30],
    [2, 'its own logic', 1, 30],
    [1, 'ram', 1, 0],
    [1, 'its own logic', 1, 1],
  ]);
});

// The sizes are those of the vendors' libraries guides.
it.each([
  ['xc7', 'RAM64X1D', { luts: 2 }],
  ['xc7', 'RAM256X1S', { luts: 4 }],
  ['xc7', 'SRLC32E', { luts: 1 }],
  ['xc7', 'RAMB36E1', { brams: 1 }],
  ['xc7', 'CARRY4', {}],
  ['xc2vp', 'RAM64X1D', { luts: 8 }],
  ['xc2vp', 'RAMB16_S18_S18', { brams: 1 }],
  ['xc2v', 'MULT18X18', { dsps: 1 }],
  ['xcve', 'RAM16X1D', { luts: 2 }],
  ['xcve', 'RAMB4_S16_S16', { brams: 1 }],
  ['ecp5', 'CCU2C', { luts: 2 }],
  ['ecp5', 'DP16KD', { brams: 1 }],
  ['ice40', 'SB_DFFESR', { flipFlops: 1 }],
  ['ice40', 'SB_CARRY', {}],
] as const)('on %s, counts %s as %o', (family, type, cost) => {
  expect(costOfCell(type, family)).toEqual(cost);
});
