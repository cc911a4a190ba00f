// Advice is worked out only while it is shown, a trial at a time, and for the newest run alone.
import { useEffect } from 'react';
import type { Advice } from '../../../sim-engine/studies';
import { Store, useStore } from '../../ui/store';
import type { Recording } from '../recording';
import { session } from '../session';
import { withExperimenter } from '../workers/clients';

interface Findings {
  advice?: Advice;
  /** Why the trials stopped. */
  problem?: string;
}

/** Long enough for the run to have been painted, and for a slider to have come to rest. */
const SETTLE_MS = 300;
const NOTHING: Findings = {};

const findings = new Store<Findings & { of?: Recording }>({});
/** One entry for each component that is waiting. */
const wanted: Recording[] = [];
let working = false;

function unfinished(): Recording | undefined {
  const { of, advice, problem } = findings.get();
  const newest = wanted.at(-1);
  return newest === of && (advice?.offers || problem) ? undefined : newest;
}

async function work(): Promise<void> {
  if (working) return;
  working = true;
  for (let of = unfinished(); of; of = unfinished()) {
    try {
      const { processor } = of;
      await withExperimenter((remote) => remote.beginAdvice(processor));
      while (unfinished() === of)
        findings.set({
          of,
          advice: await withExperimenter((remote) => remote.continueAdvice()),
          problem: undefined,
        });
    } catch (error) {
      findings.set({ of, advice: undefined, problem: (error as Error).message });
    }
  }
  working = false;
}

export function retryAdvice(): void {
  findings.set({ problem: undefined });
  void work();
}

/** What has been found about this run so far. Nothing, once another run is on its way. */
export function useAdvice(recording: Recording): Findings {
  const isCurrent = useStore(session, (state) => !state.working);
  useEffect(() => {
    if (!isCurrent) return;
    let isListed = false;
    const timer = setTimeout(() => {
      isListed = true;
      wanted.push(recording);
      void work();
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      if (isListed) wanted.splice(wanted.indexOf(recording), 1);
    };
  }, [recording, isCurrent]);
  return useStore(findings, (state) => (isCurrent && state.of === recording ? state : NOTHING));
}
