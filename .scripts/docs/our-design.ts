// Tables of what each setting of our own design costs, and of what overlapping blocks gains.
import { formatCount } from '../../sim-engine/base';
import { estimateOf, type Estimate } from '../../sim-engine/hardware/estimate/estimate';
import { core, processorOf } from '../../tests/support/simulator';
import { table } from './sections.js';

function cyclesOf(setup: string): number {
  const processor = processorOf(setup);
  return core.run(processor, processor.job).cycles;
}

const SETTINGS = [
  'digit=2',
  'digit=17',
  'multipliers=2',
  'multipliers=2 algorithm=atomic-ladder',
  'reduction=general',
  'reduction=general multipliers=2',
  'reduction=general multipliers=4 algorithm=atomic-ladder',
  'algorithm=window',
  'blind=on',
];

export function ourSettings(): string {
  const usual = cyclesOf('pipelined-prime');
  const rows = SETTINGS.map((settings) => {
    const setup = `pipelined-prime ${settings}`;
    const { luts, dsps } = (estimateOf(processorOf(setup)) as Estimate).resources;
    const cycles = cyclesOf(setup);
    return [
      `\`${settings}\``,
      formatCount(cycles),
      `${(cycles / usual).toFixed(2)} ×`,
      formatCount(luts),
      `${dsps}`,
    ];
  });
  return table(
    ['setting', 'cycles, simulated:', 'of the default:', 'LUTs, estimated:', 'DSPs, estimated:'],
    rows,
  );
}

const OVERLAPPED = [
  'pipelined-prime',
  'pipelined-prime task=ecdsa-verify',
  'pontow-4',
  'laue-huss',
  'sasdrich-single',
  'puttmann-accelerator',
];

export function overlapGains(): string {
  const rows = OVERLAPPED.map((setup) => {
    const [best, overlapped] = ['best', 'overlapped'].map((each) =>
      cyclesOf(`${setup} schedule=${each}`),
    );
    return [`\`${setup}\``, `${(100 * (1 - overlapped / best)).toFixed(1)} %`];
  });
  return table(['design', 'cycles saved on `best`, simulated:'], rows);
}
