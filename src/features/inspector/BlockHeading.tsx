import type { ReactElement } from 'react';
import { formatCount, formatCycles } from '../../../sim-engine/base';
import type { Machine } from '../../../sim-engine/model';
import { summariseSchedule } from '../../../sim-engine/compile';
import type { BlockSpan } from '../../../sim-engine/simulate';

export function BlockHeading({
  machine,
  block,
}: {
  machine: Machine;
  block: BlockSpan;
}): ReactElement {
  const { cycles, lowerBound } = block.schedule;
  const { optimal } = summariseSchedule(machine, block.schedule);
  const bound = optimal ? 'optimal' : `bound ${formatCount(lowerBound)}`;
  return (
    <header className="pane-heading">
      <h2>{block.use.title}</h2>
      <span title="Simulated. No order of these operations on these units and ports can beat the bound.">
        {formatCycles(cycles)}, {bound}
      </span>
    </header>
  );
}
