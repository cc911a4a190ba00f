import type { ReactElement } from 'react';
import { KIND_OF } from '../../../sim-engine/model';
import { waitText } from '../../../sim-engine/simulate';
import type { Recording } from '../recording';
import { useStore } from '../../ui/store';
import { select, view } from '../view';

interface Props {
  recording: Recording;
  row: number;
}

/** The selected operation, or else the one issued last. */
export function useFocusRow(recording: Recording): number {
  return useStore(view, ({ selected, cursor, playing, recording: shown }) => {
    const usable = shown === recording && !playing ? selected : undefined;
    return usable ?? Math.max(0, recording.run.issuedBy(cursor) - 1);
  });
}

export function OperationLink({ recording, row }: Props): ReactElement {
  const { name, opcode } = recording.run.executed(row).operation;
  return (
    <button className={`operation-link kind-${KIND_OF[opcode]}`} onClick={() => select(row)}>
      {name}
    </button>
  );
}

export function WaitReason({ recording, row }: Props): ReactElement {
  const { before, row: other, after } = waitText(recording, row);
  return (
    <span>
      {before}
      {other !== undefined && <OperationLink recording={recording} row={other} />}
      {after}
    </span>
  );
}
