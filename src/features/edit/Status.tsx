import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../ui/Icon';
import type { Own } from './use-own';

interface Props<T> {
  own: Own<T>;
  /** Whether what is in force is the person's, and the headline for either case. */
  theirs: boolean;
  headline: string;
  refusal: string;
  /** In place of the bare reason. */
  children?: ReactNode;
}

/** Whether what an editor shows is what runs, and if not, why. */
export function Status<T>({ own, theirs, headline, refusal, children }: Props<T>): ReactElement {
  const { state, problem, value, change, discard, retry } = own;
  const tone = state === 'refused' ? 'bad' : state === 'in force' && theirs ? 'good' : '';
  const said = {
    'in force': headline,
    checking: 'Checking…',
    refused: retry ? 'This could not be checked' : refusal,
    ready: 'This draft can run',
  };
  return (
    <div className={`own-status ${tone}`} role="status">
      <div className="cluster">
        {state === 'checking' ? (
          <span className="spinner" />
        ) : (
          tone && <Icon name={tone === 'good' ? 'check' : 'close'} />
        )}
        <strong>{said[state]}</strong>
        {state === 'ready' && (
          <button className="link" onClick={() => change(value)}>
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
      {state === 'refused' && ((!retry && children) || <p>{problem!.message}</p>)}
    </div>
  );
}
