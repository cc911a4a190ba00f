// How far the estimate lies from the synthesis runs that `npm run calibrate` recorded.
import { resolve } from '../../sim-engine/designs/config/resolve';
import { estimateOf, type Estimate } from '../../sim-engine/hardware/estimate/estimate';
import recorded from '../../sim-engine/hardware/estimate/synthesised.json';
import { table } from './sections.js';

const FIGURES = {
  luts: 'LUTs',
  flipFlops: 'flip-flops',
  dsps: 'DSP blocks',
  brams: 'block RAMs',
  ns: 'period, against the longest path',
};

const percent = (error: number) => `${error.toFixed(1).replace('-', '−')} %`;

function nameOf({ design, curve, parameters }: (typeof recorded.heldOut)[number]['choice']) {
  return [design, curve, ...Object.entries(parameters).map((pair) => pair.join('='))].join(' ');
}

export function estimateError(): string {
  const { yosys, fitted, heldOut } = recorded;
  const estimates = heldOut.map(({ choice }) => {
    const { resources, MHz } = estimateOf(resolve(choice)) as Estimate;
    return { ...resources, ns: 1000 / MHz };
  });
  const rows = (Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((key) => {
    const errors = heldOut.map((run, i) =>
      estimates[i][key] === run[key] ? 0 : 100 * (estimates[i][key] / run[key] - 1),
    );
    const sizes = errors.map(Math.abs);
    const worst = sizes.indexOf(Math.max(...sizes));
    const mean = sizes.reduce((sum, size) => sum + size) / sizes.length;
    const where = errors[worst] === 0 ? '' : `\`${nameOf(heldOut[worst].choice)}\``;
    return [FIGURES[key], percent(mean), percent(errors[worst]), where];
  });
  return [
    `The estimate was fitted on ${fitted.length} configurations. This is its error on ${heldOut.length} others, against ${yosys}:`,
    table(['figure', 'mean error:', 'worst error:', 'worst on'], rows),
  ].join('\n\n');
}

const CELLS = {
  lut: 'a LUT or LUT RAM with its net, or the entry to a carry chain',
  carry: 'each further CARRY4',
  wideMultiplexer: 'a wide multiplexer',
  dspMultiply: 'a DSP block that multiplies and adds',
  dspAdd: 'a DSP block that only adds',
  blockRamRead: 'block RAM, from clock to output',
  register: 'register and clock, once for each path',
};

export function assumedDelays(): string {
  const rows = Object.entries(recorded.delays).map(([cell, ns]) => [
    CELLS[cell as keyof typeof CELLS],
    ns.toFixed(2),
  ]);
  return table(['cell', 'ns:'], rows);
}
