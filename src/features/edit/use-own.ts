import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type * as z from 'zod/mini';
import type { InputError } from '../../../sim-engine/base';
import { resolve, type Configuration } from '../../../sim-engine/designs';
import { edit, session, tellLoss } from '../../session/session';
import { useStore } from '../../ui/store';
import { withSimulator } from '../../session/workers/clients';
import { isRefusal } from '../../session/workers/thread';
import { keepDraft, shelf } from './drafts';

/** Long enough that a word is typed before its first letter is refused. */
const PAUSE_MS = 250;

export interface Own<T> {
  /** The draft, or else what is in force. */
  value: T;
  /** `ready`: a draft from an earlier visit could run now, but nobody has asked for that. */
  state: 'in force' | 'checking' | 'refused' | 'ready';
  problem?: Pick<InputError, 'message' | 'field'>;
  change(value: T): void;
  discard(): void;
  /** Present if the problem is no fault of the draft's. */
  retry?(): void;
}

export const useConfiguration = (): Configuration =>
  useStore(session, (state) => state.configuration)!;

/** Keeps what a person writes, and puts it in force as soon as it compiles. */
export function useOwn<T>(
  key: string,
  schema: z.ZodMiniType<T>,
  inForce: T,
  apply: (configuration: Configuration, value: T) => Configuration,
): Own<T> {
  const configuration = useConfiguration();
  const over = JSON.stringify(inForce);
  const kept = useStore(shelf, ({ drafts }) => drafts[key]);
  const draft = useMemo(
    () => (kept?.over === over ? schema.safeParse(kept.value).data : undefined),
    [kept, over, schema],
  );
  const [asked, setAsked] = useState(false);
  const [attempts, setAttempts] = useState(0);
  const [answer, setAnswer] = useState<{ draft: T; on: Configuration; problem?: InputError }>();
  const applied = useEffectEvent(apply);
  useEffect(() => {
    if (draft === undefined) return;
    let wanted = true;
    const attempt = async (): Promise<void> => {
      const next = applied(configuration, draft);
      resolve(next);
      // Only the compiler can tell whether there are slots and wires enough.
      await withSimulator((remote) => remote.compile(next));
      if (!wanted) return;
      if (!asked) return setAnswer({ draft, on: configuration });
      keepDraft(key);
      edit(key, next);
      tellLoss(configuration, next);
    };
    const refuse = (problem: InputError): void =>
      void (wanted && setAnswer({ draft, on: configuration, problem }));
    const timer = setTimeout(() => attempt().catch(refuse), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, draft, configuration, asked, attempts]);
  const answered = answer?.draft === draft && answer?.on === configuration ? answer : undefined;
  return {
    value: draft ?? inForce,
    state:
      draft === undefined
        ? 'in force'
        : answered?.problem
          ? 'refused'
          : answered && !asked
            ? 'ready'
            : 'checking',
    problem: answered?.problem,
    change(value) {
      setAsked(true);
      const same = JSON.stringify(schema.parse(value)) === JSON.stringify(schema.parse(inForce));
      keepDraft(key, same ? undefined : { over, value });
    },
    discard: () => keepDraft(key),
    retry:
      answered?.problem && !isRefusal(answered.problem)
        ? () => setAttempts(attempts + 1)
        : undefined,
  };
}
