import type { ReactElement } from 'react';
import type { BitFinding } from '../../../sim-engine/studies';
import { setPanes } from '../../session/view';
import styles from './attack.module.css';

interface Props {
  findings: BitFinding[];
  truth: number[];
  /** How many bits are attacked, and which of them is plotted. */
  count: number;
  shown: number;
}

export function FoundBits({ findings, truth, count, shown }: Props): ReactElement {
  return (
    <ol
      className={styles.bits}
      aria-label="Key bits, from the top"
      tabIndex={findings.length > 0 ? undefined : 0}
    >
      {truth.slice(0, count).map((real, i) => {
        const name = `Bit ${truth.length - 1 - i}`;
        if (!findings[i])
          return (
            <li key={i}>
              <button disabled aria-label={name}>
                ·
              </button>
            </li>
          );
        const { guess, verdict, position } = findings[i];
        const right = guess === real;
        return (
          <li key={i}>
            <button
              className={styles[verdict]}
              data-guess={guess}
              aria-pressed={i === shown}
              aria-label={`${name}: ${guess}, ${verdict}, ${right ? 'right' : 'wrong'}`}
              onClick={() => setPanes({ bit: position })}
            >
              {guess}
              {verdict === 'unclear' && '?'}
              {verdict !== 'fixed' && <small>{right ? '✓' : '✗'}</small>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
