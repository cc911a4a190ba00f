import { useMemo, useState } from 'react';
import * as z from 'zod/mini';
import { InputError } from '../../../sim-engine/base';
import type { Processor, Target } from '../../../sim-engine/designs';
import type { BuildPlan } from '../../../sim-engine/hardware';
import { useRefusal } from '../../session/refusals';
import { edit, session, showTab } from '../../session/session';
import { targetPlace, type Place } from '../../session/workspace/draft-places';
import {
  discardDraft,
  draftAt,
  dropDraft,
  keepDraft,
  replaceWork,
  useDraftValue,
} from '../../session/workspace/drafts';
import { useStore } from '../../ui/store';
import { Typing } from '../../ui/typing';
import { formOf, planOf, type TargetForm } from './target-form';

export interface TargetDraft {
  place: Place;
  form: TargetForm;
  /** One of these two is there. */
  plan?: BuildPlan;
  problem?: InputError;
  /** The plan, or while the form is refused that of the target in force. */
  standing?: BuildPlan;
  change(fields: Partial<TargetForm>): void;
  /** Another board has its own part, oscillator and pins. */
  chooseBoard(board: string): void;
  /** Present while the form is a draft. */
  discard?(): void;
  /** Present while that draft could be built, and nobody has asked for it. */
  use?(): void;
}

const FIELDS = z.record(z.string(), z.string());

/** One draft for all the fields, since a board of one's own is valid only once several are filled. */
export function useTarget(processor: Processor): TargetDraft {
  const target = useStore(session, ({ configuration }) => configuration?.target);
  const place = targetPlace(target);
  const kept = useDraftValue(place, FIELDS);
  // How the target in force was typed: "48 MHz" for 48.
  const [spelt, setSpelt] = useState<{ form: TargetForm; over: string }>();
  const [typing] = useState(() => new Typing<Target | undefined>());
  const inForce = spelt?.over === place.over ? spelt.form : undefined;
  const form = useMemo(
    () => (kept ? { ...formOf(), ...kept } : (inForce ?? formOf(target))),
    [kept, inForce, target],
  );
  const outcome = useMemo(() => planOf(processor, form), [processor, form]);
  const isRefused = outcome instanceof InputError;
  const standing = isRefused ? planOf(processor, formOf(target)) : outcome;
  useRefusal('The target', isRefused);

  /** While `typed` is refused, `fallback` is in force. */
  const put = (field: string, typed: TargetForm, fallback: Target | undefined): void => {
    const plan = planOf(processor, typed);
    const next = plan instanceof InputError ? fallback : plan.target.stored;
    const there = targetPlace(next);
    if (there.over !== place.over)
      edit(`target ${field}`, { ...session.get().configuration!, target: next });
    if (plan instanceof InputError) return keepDraft(there, typed);
    dropDraft(place);
    setSpelt({ form: typed, over: there.over });
  };
  return {
    place,
    form,
    ...(isRefused ? { problem: outcome } : { plan: outcome }),
    standing: standing instanceof InputError ? undefined : standing,
    change(fields) {
      const typed = { ...form, ...fields };
      if (!kept && !inForce) typing.end();
      document.activeElement?.addEventListener('blur', typing.end, { once: true });
      // 300 MHz passes through 30, which must not stay in force.
      const before = typing.stroke(JSON.stringify(form), JSON.stringify(typed), target);
      put(Object.keys(fields).join(), typed, before);
    },
    chooseBoard(board) {
      const { clock, prefix, tasks } = form;
      const next = { ...formOf({ board }), clock, prefix, tasks };
      const losesText = Object.entries(form).some(
        ([name, text]) =>
          !['board', 'bus'].includes(name) && text !== next[name as keyof TargetForm],
      );
      // What to build was chosen for the last chip.
      if (session.get().tab.startsWith('synthesis/')) showTab('synthesis', 'export');
      if (!losesText) return put('board', next, target);
      replaceWork(place, {
        text: 'This board brings its own part and pins.',
        written: kept ? undefined : form,
        put: () => put('board', next, target),
      });
    },
    discard: kept && (() => discardDraft(draftAt(place))),
    use: kept && !isRefused ? () => put('', form, target) : undefined,
  };
}
