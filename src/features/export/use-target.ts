import { useMemo } from 'react';
import { InputError } from '../../../sim-engine/base';
import type { Processor } from '../../../sim-engine/designs';
import type { BuildPlan } from '../../../sim-engine/hardware';
import { edit, session } from '../../session/session';
import { useStore } from '../../ui/store';
import { useDraft } from '../../ui/use-draft';
import { formOf, planOf, type TargetForm } from './target-form';

export interface TargetDraft {
  form: TargetForm;
  /** One of these two is there. */
  plan?: BuildPlan;
  problem?: InputError;
  change(fields: Partial<TargetForm>): void;
}

/** One draft for all the fields, since a board of one's own is valid only once several are filled. */
export function useTarget(processor: Processor): TargetDraft {
  const target = useStore(session, ({ configuration }) => configuration?.target);
  const inForce = useMemo(() => formOf(target), [target]);
  const { shown, change } = useDraft(inForce, (typed) => {
    const plan = planOf(processor, typed);
    if (plan instanceof InputError) throw plan;
    const { stored } = plan.target;
    if (JSON.stringify(stored) !== JSON.stringify(target)) {
      const changed = Object.entries(typed).filter(
        ([key, text]) => shown[key as keyof TargetForm] !== text,
      );
      edit(`target ${changed.map(([key]) => key).join()}`, {
        ...session.get().configuration!,
        target: stored,
      });
    }
    return formOf(stored);
  });
  const outcome = useMemo(() => planOf(processor, shown), [processor, shown]);
  return {
    form: shown,
    ...(outcome instanceof InputError ? { problem: outcome } : { plan: outcome }),
    change: (fields) => change({ ...shown, ...fields }),
  };
}
