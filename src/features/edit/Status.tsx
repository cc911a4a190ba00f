import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../ui/Icon';
import styles from './Status.module.css';
import type { Own } from './use-own';

interface Props<T> {
  own: Own<T>;
  /** What is said while there is no draft, and whether that earns a tick. */
  headline: string;
  good: boolean;
  /** After the headline. */
  detail?: ReactNode;
  refusal: string;
  className?: string;
  /** In place of the bare reason. */
  children?: ReactNode;
}

/** Whether what an editor shows is what runs, and if not, why. */
export function Status<T>(props: Props<T>): ReactElement {
  const { own, headline, good, detail, refusal, className = '', children } = props;
  const { state, problem, value, replace, discard, retry } = own;
  const tone = state === 'refused' ? 'bad' : state === 'in force' && good ? 'good' : undefined;
  const said = {
    'in force': headline,
    checking: 'Checking…',
    refused: retry ? 'This could not be checked' : refusal,
    ready: 'This draft can run, but is not in use',
  };
  return (
    <div
      className={`${styles.status} ${className}`}
      role="status"
      data-tone={tone}
      data-testid="own-status"
    >
      <div className={styles.headline}>
        {state === 'checking' ? (
          <span className="spinner" />
        ) : (
          tone && <Icon name={tone === 'good' ? 'check' : 'close'} />
        )}
        <strong>{said[state]}</strong>
        {state === 'ready' && (
          <button className="link" onClick={() => replace(value, 'The draft is in use.')}>
            Use it
          </button>
        )}
        {retry && (
          <button className="link" onClick={retry}>
            Try again
          </button>
        )}
        {state !== 'in force' && state !== 'checking' && (
          <button className="link push" onClick={discard}>
            Discard
          </button>
        )}
      </div>
      {state === 'in force' && detail}
      {state === 'refused' && ((!retry && children) || <p>{problem!.message}</p>)}
    </div>
  );
}
