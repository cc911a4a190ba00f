// One block's schedule on the board, with its history. A valid one goes into the configuration at once.
import { useMemo } from 'react';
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
import { useRefusal } from '../../session/refusals';
import { edit, session } from '../../session/session';
import { planSchema } from '../../session/workspace/draft-pieces';
import { planText, schedulePlace, type Place } from '../../session/workspace/draft-places';
import { dropDraft, keepDraft, useDraftValue } from '../../session/workspace/drafts';
import { Store, useStore } from '../../ui/store';

interface Step {
  /** In the order in which its operations were placed, which the selection counts on. */
  shown: Plan;
  /** As it is stored: once it is valid, the configuration has it in the order of issue. */
  text: string;
}

interface History {
  steps: Step[];
  at: number;
}

export interface ScheduleControl {
  place: Place;
  /** The plan that runs. */
  running: Plan;
  /** Whether that is not what the board shows. */
  isUnfinished: boolean;
  draft: Draft;
  verdict: ScheduleVerdict;
  change(draft: Draft): void;
  /** Absent if there is nothing to undo, or to redo. */
  undo?(): void;
  redo?(): void;
}

const LONGEST_HISTORY = 200;

/** By processor and block. They outlast a change of tab or screen. */
const histories = new Store<Record<string, History | undefined>>({});

/** Nothing for a plan that names what the exercise lacks. */
export function draftIfKnown(exercise: Exercise, plan: Plan): Draft | undefined {
  try {
    return draftOf(exercise, plan);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function extended({ steps, at }: History, shown: Plan): History {
  const kept = [...steps.slice(0, at + 1), { shown, text: planText(shown) }].slice(
    -LONGEST_HISTORY,
  );
  return { steps: kept, at: kept.length - 1 };
}

/** Takes up a plan that came by other means, such as Back, a link or My work. */
const caughtUp = (history: History, plan: Plan): History =>
  history.steps[history.at]?.text === planText(plan) ? history : extended(history, plan);

/** While an edit is on its way, the run on screen has older plans than the configuration. */
function useNewestPlans({ for: choice, blocks }: Schedules): Schedules['blocks'] {
  const coming = useStore(session, (state) =>
    state.working ? state.configuration?.schedules : undefined,
  );
  return useMemo(
    () => (coming && sameProcessor(coming.for, choice) ? { ...blocks, ...coming.blocks } : blocks),
    [coming, choice, blocks],
  );
}

export function useSchedule(exercise: Exercise, schedules: Schedules): ScheduleControl {
  const { machine, graph, block } = exercise;
  const plans = useNewestPlans(schedules);
  const running = plans[block.name];
  const place = useMemo(
    () => schedulePlace(schedules.for, block.name, running),
    [schedules.for, block.name, running],
  );
  const kept = useDraftValue(place, planSchema);
  const unfinished = useMemo(() => kept && draftIfKnown(exercise, kept) && kept, [exercise, kept]);
  useRefusal('Your unfinished schedule', unfinished !== undefined);

  const key = place.scope + place.tab;
  const known = useStore(histories, (state) => state[key]);
  const history = useMemo(
    () => caughtUp(known ?? extended({ steps: [], at: -1 }, running), unfinished ?? running),
    [known, unfinished, running],
  );
  const { shown } = history.steps[history.at];
  const draft = useMemo(() => draftOf(exercise, shown), [exercise, shown]);
  const verdict = useMemo(() => verdictOn(exercise, draft, plans), [exercise, draft, plans]);

  const goTo = ({ steps, at }: History): void => {
    const wanted = steps[at].shown;
    const { plan } = verdictOn(exercise, draftOf(exercise, wanted), plans);
    const step = { shown: wanted, text: planText(plan ?? wanted) };
    histories.set({ [key]: { steps: steps.with(at, step), at } });
    if (!plan) return keepDraft(place, wanted);
    dropDraft(place);
    if (step.text === place.over) return;
    edit(place.tab, {
      ...session.get().configuration!,
      schedules: { ...schedules, blocks: { ...plans, [block.name]: plan } },
    });
  };
  const stepping = (by: number): (() => void) | undefined =>
    history.steps[history.at + by] && (() => goTo({ ...history, at: history.at + by }));
  return {
    place,
    running,
    isUnfinished: unfinished !== undefined,
    draft,
    verdict,
    change(next) {
      const plan = toPlan(machine, graph, next);
      goTo(planText(plan) === planText(shown) ? history : extended(history, plan));
    },
    undo: stepping(-1),
    redo: stepping(1),
  };
}
