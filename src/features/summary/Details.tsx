import type { ReactElement } from 'react';
import { formatResult, modelOf, taskOf, toByteString } from '../../../sim-engine/math';
import { isConstantTime } from '../../../sim-engine/compile';
import { Term } from '../../session/glossary/Term';
import { useNotation } from '../../session/numbers';
import { RtlReport } from '../../session/parts/RtlReport';
import type { Recording } from '../../session/recording';
import { useRefused } from '../../session/refusals';
import { useChecks } from '../../session/use-checks';
import { REFERENCE } from './Checks';
import styles from './Details.module.css';
import { PhaseTable } from './PhaseTable';

/** `timed` is the same run at the clock that its times are given for. */
export function Details({
  recording,
  timed,
}: {
  recording: Recording;
  timed: Recording;
}): ReactElement {
  const { processor, outcome } = timed;
  const { curve, clockMHz, image } = processor;
  const notation = useNotation();
  const result = formatResult(curve, outcome.result, notation);
  const { reference } = useChecks(recording);
  const refused = useRefused();
  return (
    <>
      {refused && (
        <p className="problem">{refused} is refused. This is for the last accepted input.</p>
      )}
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
      <p>{REFERENCE[reference][2] || taskOf(processor.job).refusal}</p>
      <h3>
        Time by <Term of="phase" />, simulated at {clockMHz} MHz
      </h3>
      <PhaseTable recording={timed} />
      <p>
        {isConstantTime(image)
          ? 'No jump of this program depends on the scalar or the point, so every run takes the same cycles.'
          : 'This program jumps on its data, so the cycles depend on the scalar.'}
      </p>
      <h3>
        <Term of="RTL" />, in <Term of="lockstep" />
      </h3>
      <RtlReport recording={recording} />
    </>
  );
}
