// The text in the program editor. Once it assembles, and ends on the scalar, it is what runs.
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import * as z from 'zod/mini';
import { InputError } from '../../../sim-engine/base';
import { formatJob } from '../../../sim-engine/math';
import type { Program } from '../../../sim-engine/model';
import {
  assembleText,
  writeOut,
  type AssemblyProblem,
  type Image,
} from '../../../sim-engine/compile';
import { resolve, type Processor } from '../../../sim-engine/designs';
import { formatLink, MAX_LINK_CHARACTERS, type ProgramTrial } from '../../../sim-engine/studies';
import { giveUp } from '../../session/give-up';
import { useRefusal } from '../../session/refusals';
import { edit, session } from '../../session/session';
import { programPlace, type Place } from '../../session/workspace/draft-places';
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
import { isRefusal } from '../../session/workers/thread';
import type { FailureProps } from '../../ui/Failure';
import { withAssistant } from './assistant';

export interface ProgramControl {
  place: Place;
  text: string;
  /** The design's own. */
  program: Program;
  /** Whether nothing has been typed, so that the design's own program runs. */
  untouched: boolean;
  isRunning: boolean;
  /** The text is a draft that was not typed just now, so it does not run unasked. */
  isWaiting: boolean;
  image?: Image;
  problems: AssemblyProblem[];
  /** Absent until the text has been tried. */
  trial?: ProgramTrial;
  ownCycles?: number;
  /** Why the text could not be tried, through no fault of its own. */
  failure?: FailureProps;
  type(text: string): void;
  run(): void;
  /** Present while there is a draft. */
  discard?(): void;
  /** Goes back to the design's own program, if another runs. */
  reset?(): void;
}

interface Answer {
  trial?: ProgramTrial;
  problems: AssemblyProblem[];
  failure?: string;
}

/** Long enough that a half-typed word is not tried. */
const SETTLE_MS = 350;
/** What a link needs for its cursor and its view. */
const VIEW_CHARACTERS = 500;
const TEXT = z.string();
const NONE: AssemblyProblem[] = [];

export function useProgram(processor: Processor): ProgramControl {
  const { configuration, machine, job } = processor;
  // The session's is the newest: its run may still be on its way.
  const running = useStore(session, (state) => state.configuration?.program)?.replace(
    /\r\n?/g,
    '\n',
  );
  const place = programPlace(running);
  const draft = useDraftValue(place, TEXT);
  const [asked, setAsked] = useState<{ text: string; say?(): void }>();

  const { program } = useMemo(() => resolve(configuration), [configuration]);
  const own = useMemo(() => writeOut(machine, program), [machine, program]);
  const wanted = draft ?? running;
  const text = wanted ?? own;
  const assembled = useMemo(() => assembleText(machine, program, text), [machine, program, text]);
  const assembles = !assembled.problems;

  const setting = JSON.stringify([configuration.schedules.for, formatJob(processor.curve, job)]);
  const question = setting + text;
  const [ownTime, setOwnTime] = useState<{ setting: string; cycles: number }>();
  const [answer, setAnswer] = useState<Answer & { question: string }>();
  const answered = answer?.question === question ? answer : undefined;
  const pending = wanted !== running;
  const isAsked = pending && asked?.text === text;
  const asks =
    assembles && (!answered || (isAsked && answered.problems.length === 0 && !answered.failure));
  const ask = useEffectEvent(async () => {
    const tried = { ...configuration, program: text };
    if (
      formatLink({ configuration: tried, view: {} }).length >
      MAX_LINK_CHARACTERS - VIEW_CHARACTERS
    )
      throw new InputError('The text is too long to fit in a link. Shorten its comments.');
    return withAssistant((remote) => remote.tryProgram(tried));
  });
  const adopt = useEffectEvent(() => {
    if (!isAsked) return;
    edit('program', { ...session.get().configuration!, program: text });
    dropDraft(place);
    asked.say?.();
    setAsked(undefined);
  });
  useEffect(() => {
    if (!asks) return;
    let current = true;
    const timer = setTimeout(async () => {
      const { trial, problems, failure } = await ask().then<Answer, Answer>(
        (found) => ({
          trial: found,
          problems: found.attempts[0].fault ? [found.attempts[0].fault] : NONE,
        }),
        (error: Error) =>
          isRefusal(error)
            ? { problems: [{ line: 1, message: error.message }] }
            : { problems: NONE, failure: error.message },
      );
      if (!current) return;
      setAnswer({ question, trial, problems, failure });
      if (trial) setOwnTime({ setting, cycles: trial.ownCycles });
      if (trial && problems.length === 0) adopt();
    }, SETTLE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [setting, question, asks]);

  const problems = assembled.problems ?? answered?.problems ?? NONE;
  useRefusal('Your program', pending && problems.length > 0);
  useLeftEarly('Your program', isAsked && asks);
  return {
    place,
    text,
    program,
    untouched: wanted === undefined,
    isRunning: running !== undefined && !pending,
    isWaiting: pending && !isAsked,
    image: assembled.image,
    problems,
    trial: answered?.trial,
    ownCycles: ownTime?.setting === setting ? ownTime.cycles : undefined,
    failure: answered?.failure
      ? { message: answered.failure, onRetry: () => setAnswer(undefined) }
      : undefined,
    type(next) {
      setAsked({ text: next });
      if (next === running) dropDraft(place);
      else keepDraft(place, next);
    },
    run() {
      const put = (): void => keepDraft(place, text);
      const say =
        running === undefined
          ? void put()
          : replaceWork(place, { text: 'The draft is in use.', written: running, put });
      setAsked({ text, say });
    },
    discard: pending ? () => discardDraft(draftAt(place)) : undefined,
    reset:
      running === undefined ? undefined : () => giveUp((now) => ({ ...now, program: undefined })),
  };
}
