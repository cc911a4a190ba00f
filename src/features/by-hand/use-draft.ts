// The draft of one block, with its history. A valid draft goes into the configuration at once.
import { useEffect, useMemo, useState } from 'react';
import { InputError } from '../../../sim-engine/base';
import { toPlan, type Plan } from '../../../sim-engine/compile';
import { sameProcessor, type Schedules } from '../../../sim-engine/designs';
import {
  draftOf,
  verdictOn,
  type Draft,
  type Exercise,
  type ScheduleVerdict,
} from '../../../sim-engine/studies';
import { edit, session } from '../../session/session';
import { useStore } from '../../ui/store';
import { keepSchedule, samePlan, unfinishedSchedule } from './unfinished';

interface History {
  /** The plan that the configuration has, as far as this history knows. */
  running: Plan;
  drafts: Plan[];
  at: number;
}

export interface DraftControl {
  draft: Draft;
  verdict: ScheduleVerdict;
  change(draft: Draft): void;
  /** Absent if there is nothing to undo, or to redo. */
  undo?(): void;
  redo?(): void;
}

const LONGEST_HISTORY = 200;
/** They outlast a change of tab or screen. */
const histories = new Map<string, History>();

/** The same, but nothing for a plan that names what the exercise lacks. */
export function draftIfKnown(exercise: Exercise, plan: Plan): Draft | undefined {
  try {
    return draftOf(exercise, plan);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const extended = ({ drafts, at }: History, running: Plan, draft: Plan): History => {
  const kept = [...drafts.slice(0, at + 1), draft].slice(-LONGEST_HISTORY);
  return { running, drafts: kept, at: kept.length - 1 };
};

/** Takes up what the configuration has now, as after Back or on opening a link. */
function caughtUp(exercise: Exercise, schedules: Schedules, history?: History): History {
  const block = exercise.block.name;
  const running = schedules.blocks[block];
  if (history && samePlan(history.running, running)) return history;
  const kept = unfinishedSchedule({ for: schedules.for, block, running });
  const taken = extended(history ?? { running, drafts: [], at: -1 }, running, running);
  return kept && draftIfKnown(exercise, kept) ? extended(taken, running, kept) : taken;
}

/** A component that uses it must be keyed by `key`, which names the processor and the block. */
export function useDraft(exercise: Exercise, schedules: Schedules, key: string): DraftControl {
  const { machine, graph, block } = exercise;
  const working = useStore(session, (state) => state.working);
  const [known, setHistory] = useState(() => caughtUp(exercise, schedules, histories.get(key)));
  // While an edit is on its way, the run on screen is older than the history.
  const history = working ? known : caughtUp(exercise, schedules, known);
  if (history !== known) setHistory(history);
  useEffect(() => void histories.set(key, history), [key, history]);

  const present = history.drafts[history.at];
  const draft = useMemo(() => draftOf(exercise, present), [exercise, present]);
  const verdict = useMemo(
    () => verdictOn(exercise, draft, schedules.blocks),
    [exercise, draft, schedules],
  );

  const goTo = (next: History): void => {
    const wanted = next.drafts[next.at];
    const { plan } = verdictOn(exercise, draftOf(exercise, wanted), schedules.blocks);
    keepSchedule(
      { for: schedules.for, block: block.name, running: history.running },
      plan ? undefined : wanted,
    );
    setHistory({ ...next, running: plan ?? history.running });
    if (!plan) return;
    keepSchedule({ for: schedules.for, block: block.name, running: plan });
    const configuration = session.get().configuration!;
    // It may hold another block's newest plan, whose run has not arrived yet.
    const newest =
      configuration.schedules && sameProcessor(configuration.schedules.for, schedules.for);
    const blocks = {
      ...schedules.blocks,
      ...(newest && configuration.schedules!.blocks),
      [block.name]: plan,
    };
    edit(`schedule ${block.name}`, { ...configuration, schedules: { ...schedules, blocks } });
  };
  const stepping = (by: number): (() => void) | undefined =>
    history.drafts[history.at + by] && (() => goTo({ ...history, at: history.at + by }));
  return {
    draft,
    verdict,
    change(next) {
      const plan = toPlan(machine, graph, next);
      if (!samePlan(plan, present)) goTo(extended(history, history.running, plan));
    },
    undo: stepping(-1),
    redo: stepping(1),
  };
}
