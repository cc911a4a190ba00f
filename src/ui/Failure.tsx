import type { ReactElement } from 'react';

export interface FailureProps {
  message: string;
  onRetry(): void;
}

/** Work that failed through no fault of its input: what happened, and the way to go on. */
export function Failure({ message, onRetry }: FailureProps): ReactElement {
  return (
    <div className="failure" role="alert">
      <p>{message}</p>
      <button type="button" onClick={onRetry}>
        Try again
      </button>
    </div>
  );
}
