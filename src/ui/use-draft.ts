import { useState } from 'react';
import { InputError, unlessRefused } from '../../sim-engine/base';
import { Typing } from './typing';

interface Draft<T> {
  /** What was typed, or else the value in force. */
  shown: T;
  problem?: string;
  error?: InputError;
  change(typed: T): void;
  /** For a value that is not typed. If `put` throws, what is shown stays, beside the reason. */
  replace(put: () => void): void;
  /** Shows the value in force again. */
  discard(): void;
}

/**
 * Keeps what a person types even while it is wrong. `apply` puts it in force and returns it as it
 * now stands, or throws the reason why not. Each keystroke applies at once, so a refusal also takes
 * back those that led up to it: 999 never leaves 99 in force. The draft goes when the value in force
 * changes by other means, such as Back.
 */
export function useDraft<T>(inForce: T, apply: (typed: T) => T): Draft<T> {
  const [draft, setDraft] = useState<{ typed: T; over: string; error?: InputError }>();
  const [typing] = useState(() => new Typing<T>());
  const key = JSON.stringify(inForce);
  if (draft && draft.over !== key) setDraft(undefined);
  const shown = draft ? draft.typed : inForce;

  const attempt = (typed: T, before: T, next: () => typeof draft): void => {
    try {
      setDraft(next());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const restored =
        JSON.stringify(before) === key ? undefined : unlessRefused(() => apply(before));
      setDraft({ typed, over: JSON.stringify(restored ?? inForce), error });
    }
  };

  return {
    shown,
    problem: draft?.error?.message,
    error: draft?.error,
    change(typed) {
      if (!draft) typing.end();
      document.activeElement?.addEventListener('blur', typing.end, { once: true });
      const before = typing.stroke(JSON.stringify(shown), JSON.stringify(typed), inForce);
      attempt(typed, before, () => ({ typed, over: JSON.stringify(apply(typed)) }));
    },
    replace: (put) => attempt(shown, inForce, () => void put()),
    discard: () => setDraft(undefined),
  };
}
