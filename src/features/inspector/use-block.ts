// The block under the cursor, and how each of its operations stands to the cursor and the selection.
import { KIND_OF } from '../../../sim-engine/model';
import { indexAt, relationsTo, type BlockSpan } from '../../../sim-engine/simulate';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { useSelected, view } from '../../session/view';

const PROGRESS = ['pending', 'active', 'done'];

export function useBlock(recording: Recording): {
  block: BlockSpan;
  kinds: string[];
  states: string[];
} {
  const { blocks } = recording.outline;
  const block = blocks[useStore(view, ({ cursor }) => indexAt(blocks, cursor))];
  const { operations } = block.schedule;
  // A digit for each operation: as a string it changes, and renders, only at an issue or a finish.
  const progress = useStore(view, ({ cursor }) =>
    operations
      .map(({ start, unit, timing }) => {
        const elapsed = cursor - block.from - start;
        return (
          Number(elapsed >= 0) +
          Number(elapsed >= recording.machine.units[unit].timings[timing].latency)
        );
      })
      .join(''),
  );
  const relation = relationsTo(recording, useSelected());
  return {
    block,
    kinds: operations.map(({ opcode }) => `kind-${KIND_OF[opcode]}`),
    states: operations.map(
      (_, i) => `${PROGRESS[Number(progress[i])]} ${relation(block.firstRow + i) ?? ''}`,
    ),
  };
}
