import type { ReactElement } from 'react';
import { formatCycles, formatTime } from '../../../sim-engine/base';
import { formatResult, modelOf, toByteString } from '../../../sim-engine/math';
import { isConstantTime, phaseTitle } from '../../../sim-engine/compile';
import { useNotation } from '../../session/numbers';
import { RtlReport } from '../../session/parts/RtlReport';
import type { Recording } from '../../session/recording';
import { useChecks } from '../../session/use-checks';
import { REFERENCE } from './Checks';
import styles from './Details.module.css';

export function Details({ recording }: { recording: Recording }): ReactElement {
  const { processor, outcome } = recording;
  const { curve, clockMHz, image } = processor;
  const notation = useNotation();
  const result = formatResult(curve, outcome.result, notation);
  const { reference } = useChecks(recording);
  return (
    <>
      <h3>k · P, in {notation}</h3>
      <dl className={styles.coordinates} data-testid="result">
        {Object.entries(typeof result === 'string' ? { point: result } : result).map(
          ([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
        )}
      </dl>
      {modelOf(curve).rfc7748 && typeof outcome.result === 'object' && (
        <p className={styles.bytes} data-testid="result-bytes">
          That is an integer. As an RFC 7748 string, lowest byte first, it is{' '}
          <code>{toByteString(outcome.result.x)}</code>
        </p>
      )}
      <p>{REFERENCE[reference][2]}</p>
      <h3>Time, simulated at {clockMHz} MHz</h3>
      <table className={styles.phases}>
        <tbody>
          {[
            ...Object.entries(outcome.phases).map(
              ([phase, cycles]) => [phaseTitle(image, phase), cycles] as const,
            ),
            ['Total', outcome.cycles] as const,
          ].map(([name, cycles]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className="number">{formatCycles(cycles)}</td>
              <td className="number">{formatTime(cycles, clockMHz)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {isConstantTime(image)
          ? 'No jump of this program depends on the scalar or the point, so every run takes the same cycles.'
          : 'This program jumps on its data, so the cycles depend on the scalar.'}
      </p>
      <h3>RTL</h3>
      <RtlReport recording={recording} />
    </>
  );
}
