import { useState } from 'react';
import { InputError } from '../../sim-engine/base';

interface Draft<T> {
  /** What was typed, or else the value in force. */
  shown: T;
  problem?: string;
  error?: InputError;
  change(typed: T): void;
  /** For a value that is not typed. If `put` throws, what is shown stays, beside the reason. */
  replace(put: () => void): void;
}

/**
 * Keeps what a person types even while it is wrong. `apply` puts it in force, or throws the reason
 * why not. The draft goes when the value in force changes by other means, such as Back.
 */
export function useDraft<T>(inForce: T, apply: (typed: T) => T): Draft<T> {
  const [draft, setDraft] = useState<{ typed: T; over: string; error?: InputError }>();
  const key = JSON.stringify(inForce);
  if (draft && draft.over !== key) setDraft(undefined);
  const shown = draft ? draft.typed : inForce;
  const attempt = (typed: T, next: () => typeof draft): void => {
    try {
      setDraft(next());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setDraft({ typed, over: key, error });
    }
  };
  return {
    shown,
    problem: draft?.error?.message,
    error: draft?.error,
    change: (typed) => attempt(typed, () => ({ typed, over: JSON.stringify(apply(typed)) })),
    replace: (put) => attempt(shown, () => void put()),
  };
}
