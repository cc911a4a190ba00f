import type { ReactElement } from 'react';
import {
  encodeEdwards,
  formatResult,
  isVerdict,
  joinResult,
  modelOf,
  toByteString,
  type TaskName,
} from '../../../sim-engine/math';
import { useNotation } from '../../session/numbers';
import type { Recording } from '../../session/recording';
import styles from './Details.module.css';
import { Signature } from './Signature';

const TITLES: Partial<Record<TaskName, string>> = {
  multiply: 'k · P',
  ecdh: 'The shared secret',
  'ecdsa-sign': 'The signature',
};

interface Props {
  recording: Recording;
  onLeave(): void;
}

export function Result({ recording: { processor, outcome }, onLeave }: Props): ReactElement {
  const { curve, job } = processor;
  const notation = useNotation();
  const text = formatResult(curve, outcome.result, notation);
  const title = TITLES[job.task ?? 'multiply'];
  const parts =
    typeof text === 'object' && !isVerdict(text)
      ? text
      : { [job.task ? (title ? 'result' : 'signature') : 'point']: joinResult(text) };
  const numbers = title && typeof outcome.result === 'object' ? outcome.result : undefined;
  const string = (said: string, digits: string): ReactElement => (
    <p className={styles.bytes} data-testid="result-bytes">
      {said} <code>{digits}</code>
    </p>
  );
  return (
    <>
      <h3>{title ? `${title}, in ${notation}` : 'The core’s answer'}</h3>
      <dl className={styles.coordinates} data-testid="result">
        {Object.entries(parts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {numbers &&
        modelOf(curve).rfc7748 &&
        string(
          'That is an integer. As an RFC 7748 string, lowest byte first, it is',
          toByteString(numbers.x),
        )}
      {numbers &&
        curve.kind === 'edwards' &&
        string('As an RFC 8032 string, the point is', encodeEdwards(curve, numbers))}
      {numbers && 'r' in numbers && (
        <Signature processor={processor} signature={numbers} onLeave={onLeave} />
      )}
    </>
  );
}
