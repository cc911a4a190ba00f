// One line under the lanes: the selected operation, or else the latest, and why it waited.
import type { ReactElement } from 'react';
import { KIND_OF, KINDS, kindsOf } from '../../../sim-engine/model';
import { formatOperation } from '../../../sim-engine/compile';
import type { Recording } from '../../session/recording';
import { useFocusRow, WaitReason } from '../../session/parts/OperationLink';

export function Narration({ recording }: { recording: Recording }): ReactElement {
  const row = useFocusRow(recording);
  const { operation } = recording.run.executed(row);
  return (
    <div className="narration">
      <p data-testid="narration">
        <code className={`kind-${KIND_OF[operation.opcode]} dotted`}>
          {formatOperation(operation)}
        </code>{' '}
        <WaitReason recording={recording} row={row} />
      </p>
      <ul className="legend" aria-label="Colours">
        {kindsOf(recording.machine).map((kind) => (
          <li key={kind} className={`kind-${kind} dotted`}>
            {KINDS[kind]}
          </li>
        ))}
        <li
          className="traffic-key"
          title="In a port's lane, reads are pale and rise; writes are solid and hang."
        >
          read, write
        </li>
      </ul>
    </div>
  );
}
