import type { ReactElement, ReactNode } from 'react';
import { formatCount, formatCycles } from '../../../sim-engine/base';
import type { Machine } from '../../../sim-engine/model';
import { summariseSchedule } from '../../../sim-engine/compile';
import type { BlockSpan } from '../../../sim-engine/simulate';
import { Term } from '../../session/glossary/Term';
import { PaneHeading } from '../../session/parts/Pane';

interface Props {
  machine: Machine;
  block: BlockSpan;
  children?: ReactNode;
}

export function BlockHeading({ machine, block, children }: Props): ReactElement {
  const { cycles, lowerBound } = block.schedule;
  const { optimal } = summariseSchedule(machine, block.schedule);
  return (
    <PaneHeading>
      <h2>{block.use.title}</h2>
      <span className="push">
        <Term of="simulated">{formatCycles(cycles)}</Term>,{' '}
        <Term of="lower bound">{optimal ? 'optimal' : `bound ${formatCount(lowerBound)}`}</Term>
      </span>
      {children}
    </PaneHeading>
  );
}
