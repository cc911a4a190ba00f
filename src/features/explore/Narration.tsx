// The operation at the cursor, and why it waited.
import type { ReactElement } from 'react';
import { KIND_OF, KINDS, kindsOf } from '../../../sim-engine/model';
import { formatOperation } from '../../../sim-engine/compile';
import type { Recording } from '../../session/recording';
import { WaitReason } from '../../session/parts/OperationLink';
import { useFocusRow } from '../../session/parts/use-focus';
import { NarrationLine } from './NarrationLine';

export function Narration({ recording }: { recording: Recording }): ReactElement {
  const row = useFocusRow(recording);
  const { operation } = recording.run.executed(row);
  const legend = kindsOf(recording.machine).map((kind) => ({ kind, name: KINDS[kind] }));
  return (
    <NarrationLine legend={legend} traffic>
      <code className={`kind-${KIND_OF[operation.opcode]} dotted`}>
        {formatOperation(operation)}
      </code>{' '}
      <WaitReason recording={recording} row={row} />
    </NarrationLine>
  );
}
