import type { ReactElement } from 'react';
import { formatCycles, formatTime } from '../../../sim-engine/base';
import type { Recording } from '../../session/recording';
import styles from './Details.module.css';
import { countedCycles, usePhases } from './phases';

export function PhaseTable({ recording }: { recording: Recording }): ReactElement {
  const phases = usePhases(recording);
  const counted = countedCycles(phases);
  const row = (title: string, cycles: number, remark?: string): ReactElement => (
    <tr key={title}>
      <th scope="row">
        {title} {remark && <small>{remark}</small>}
      </th>
      <td className="number">{formatCycles(cycles)}</td>
      <td className="number">{formatTime(cycles, recording.processor.clockMHz)}</td>
    </tr>
  );
  return (
    <table className={styles.phases} aria-label="Time by phase">
      <tbody>
        {phases.map((phase) =>
          row(phase.title, phase.cycles, phase.counted === false ? 'left out by the paper' : ''),
        )}
      </tbody>
      <tfoot>
        {row('Total', recording.outcome.cycles)}
        {counted > 0 && row('The part that the paper counts', counted)}
      </tfoot>
    </table>
  );
}
