import { expect, it } from 'vitest';
import { overflowIn, progressReader } from './nextpnr';
import { describeTiming, timingOf, type Report } from './timing';

it('follows the router by the arcs that remain', () => {
  const read = progressReader();
  const lines = [
    'Info: Routing 2000 arcs.',
    'Info:    IterCnt |  w/ripup   wo/ripup |  w/r  wo/r |      arcs| batch(sec) total(sec)|',
    'Info:       1000 |      100        895 |  100   895 |      1500|       1.38       1.38|',
    'Info:       3467 |      582       2798 |   90   378 |         0|       1.31       3.82|',
  ];
  expect(lines.map((line) => read(line)?.fraction)).toEqual([undefined, undefined, 0.25, 1]);
});

it('says what is short when cells do not pack', () => {
  expect(overflowIn('Info: \t               SB_GB:       8/      8   100%')).toBeUndefined();
  expect(overflowIn('Info: \t         ICESTORM_LC:    8000/   7680   104%')).toBe(
    'It needs 8,000 logic cells (synthesised) and the chip has 7,680: 320 short.',
  );
});

function report(coreMHz: number, dividerMHz: number): Report {
  const step = (type: string, delay: number, cell: string) => ({ type, delay, to: { cell } });
  const path = [
    step('clk-to-q', 0.5, 'u_a.u_b.x_SB_DFF_Q'),
    step('routing', 2, 'u_a.y_SB_LUT4_O'),
    step('setup', 0.25, 'z_SB_DFF_Q'),
  ];
  return {
    fmax: {
      multiplied: { achieved: dividerMHz, constraint: 75 },
      core: { achieved: coreMHz, constraint: 25 },
    },
    utilization: {},
    critical_paths: [{ from: 'posedge core', to: 'posedge core', path }],
  };
}

it('gives the core’s Fmax, unless another clock is missed', () => {
  expect(timingOf(report(100.414, 80))).toEqual({
    fmaxMHz: 100.41,
    clockMHz: 25,
    met: true,
    path: { from: 'u_a.u_b', to: 'the top level', logic: 0.75, routing: 2 },
  });
  expect(timingOf(report(24.9, 400))).toMatchObject({ fmaxMHz: 24.9, met: false });
  expect(describeTiming(timingOf(report(100, 70)))).toMatch(/missed.* 70 MHz.* 75 MHz/);
});
