import type { ReactElement } from 'react';
import type { Attempt } from '../../../sim-engine/studies';
import { Icon } from '../../ui/Icon';
import styles from './Attempts.module.css';

function remark({ verdict, fault, infinite }: Attempt): string {
  if (fault) return `Line ${fault.line}: ${fault.message}`;
  return verdict === 'wrong' && infinite ? 'It is infinity, so End needs the zero flag set.' : '';
}

/** How a program did on each scalar that it was tried on. */
export function Attempts({ attempts }: { attempts: Attempt[] }): ReactElement {
  return (
    <ul
      className={styles.attempts}
      data-testid="attempts"
      aria-label="Checks against the reference"
    >
      {attempts.map((attempt) => (
        <li key={attempt.name} data-verdict={attempt.verdict}>
          {attempt.verdict !== 'refused' && (
            <Icon name={attempt.verdict === 'right' ? 'check' : 'close'} />
          )}
          <span>
            {attempt.name}: {attempt.verdict}
            {remark(attempt) && `. ${remark(attempt)}`}
          </span>
        </li>
      ))}
    </ul>
  );
}
