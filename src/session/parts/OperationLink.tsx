import type { ReactElement } from 'react';
import { KIND_OF } from '../../../sim-engine/model';
import { waitText } from '../../../sim-engine/simulate';
import type { Recording } from '../recording';
import { select } from '../view';
import styles from './OperationLink.module.css';

interface Props {
  recording: Recording;
  row: number;
}

export function OperationLink({ recording, row }: Props): ReactElement {
  const { name, opcode } = recording.run.executed(row).operation;
  return (
    <button className={`${styles.operation} kind-${KIND_OF[opcode]}`} onClick={() => select(row)}>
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
