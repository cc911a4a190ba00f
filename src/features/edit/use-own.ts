import { useEffect, useEffectEvent, useState } from 'react';
import type * as z from 'zod/mini';
import type { InputError } from '../../../sim-engine/base';
import { describeLoss, resolve, type Configuration } from '../../../sim-engine/designs';
import { useRefusal } from '../../session/refusals';
import { edit, session, tellLoss } from '../../session/session';
import { withSimulator } from '../../session/workers/clients';
import { isRefusal } from '../../session/workers/thread';
import type { Place } from '../../session/workspace/draft-places';
import {
  discardDraft,
  draftAt,
  dropDraft,
  keepDraft,
  replaceWork,
  useDraftValue,
} from '../../session/workspace/drafts';
import { useLeftEarly } from '../../session/workspace/use-left-early';
import { useStore } from '../../ui/store';

/** Long enough that a word is typed before its first letter is refused. */
const PAUSE_MS = 250;

/** What an editor shows while it has no draft. */
export interface Ground<T> {
  place: Place;
  value: T;
  /** Whether the person wrote it. */
  theirs: boolean;
}

interface Options<T> {
  /** Begins a sentence: "Your formula". */
  label: string;
  schema: z.ZodMiniType<T>;
  ground: Ground<T>;
  /** `signal` says when the value is no longer wanted. */
  apply(
    configuration: Configuration,
    value: T,
    signal: AbortSignal,
  ): Configuration | Promise<Configuration>;
  onApplied?(configuration: Configuration): void;
}

export interface Own<T> {
  /** The draft, or else what is in force. */
  value: T;
  /** `ready`: a draft that was not typed just now could run, but nobody has asked for that. */
  state: 'in force' | 'checking' | 'refused' | 'ready';
  problem?: Pick<InputError, 'message' | 'field'>;
  change(value: T): void;
  /** For a value that is not typed. If it takes the place of the person's work, `text` is said. */
  replace(value: T, text: string, ground?: Ground<T>): void;
  discard(): void;
  /** Present if the problem is no fault of the draft's. */
  retry?(): void;
}

export const useConfiguration = (): Configuration =>
  useStore(session, (state) => state.configuration)!;

/** Keeps what a person writes, and puts it in force as soon as it compiles. */
export function useOwn<T>({ label, schema, ground, apply, onApplied }: Options<T>): Own<T> {
  const { place } = ground;
  const configuration = useConfiguration();
  const draft = useDraftValue(place, schema);
  const textOf = (value: T): string => JSON.stringify(schema.parse(value));
  const [asked, setAsked] = useState<{ text: string; say?(more?: string): void }>();
  const isAsked = draft !== undefined && asked?.text === textOf(draft);
  const [attempts, setAttempts] = useState(0);
  const [answer, setAnswer] = useState<{ draft: T; on: Configuration; problem?: InputError }>();

  const applied = useEffectEvent(apply);
  const putInForce = useEffectEvent((next: Configuration) => {
    edit(place.tab, next);
    dropDraft(place);
    if (asked?.say) asked.say(describeLoss(configuration, next));
    else tellLoss(configuration, next);
    setAsked(undefined);
    setAnswer(undefined);
    onApplied?.(next);
  });
  useEffect(() => {
    if (draft === undefined) return;
    const life = new AbortController();
    const { signal } = life;
    const attempt = async (): Promise<void> => {
      const next = await applied(configuration, draft, signal);
      resolve(next);
      // Only the compiler can tell whether there are slots and wires enough.
      await withSimulator((remote) => remote.compile(next));
      if (signal.aborted) return;
      if (isAsked) putInForce(next);
      else setAnswer({ draft, on: configuration });
    };
    const refuse = (problem: InputError): void =>
      void (signal.aborted || setAnswer({ draft, on: configuration, problem }));
    const timer = setTimeout(() => attempt().catch(refuse), PAUSE_MS);
    return () => {
      life.abort();
      clearTimeout(timer);
    };
  }, [draft, configuration, isAsked, attempts]);

  const answered = answer?.draft === draft && answer?.on === configuration ? answer : undefined;
  // A refusal stands while the next keystrokes are checked, so that the summary does not flicker.
  useRefusal(label, draft !== undefined && answer?.problem !== undefined);
  const stateOfDraft = answered?.problem ? 'refused' : answered && !isAsked ? 'ready' : 'checking';
  useLeftEarly(label, isAsked && stateOfDraft === 'checking');
  const keep = (value: T, on: Ground<T>): void =>
    textOf(value) === textOf(on.value)
      ? dropDraft(on.place)
      : keepDraft(on.place, schema.parse(value));
  return {
    value: draft ?? ground.value,
    state: draft === undefined ? 'in force' : stateOfDraft,
    problem: answered?.problem,
    change(value) {
      setAsked({ text: textOf(value) });
      keep(value, ground);
    },
    replace(value, text, on = ground) {
      const put = (): void => keep(value, on);
      const typed = draftAt(on.place)?.content.value;
      const losesDraft = typed !== undefined && JSON.stringify(typed) !== textOf(value);
      const written = on.theirs && textOf(on.value) !== textOf(value) ? on.value : undefined;
      const say =
        losesDraft || written ? replaceWork(on.place, { text, written, put }) : void put();
      setAsked({ text: textOf(value), say });
    },
    discard: () => discardDraft(draftAt(place)),
    retry:
      answered?.problem && !isRefusal(answered.problem)
        ? () => setAttempts(attempts + 1)
        : undefined,
  };
}
