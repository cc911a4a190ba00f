import { useLayoutEffect } from 'react';
import { useStore } from '../ui/store';
import { checks, setStandIn, type Checks } from './checks';
import type { Recording } from './recording';
import { session } from './session';

const WAITING: Checks = { reference: 'waiting', rtl: { state: 'waiting' } };

/** The verdicts on this run. It has none once another is on its way. */
export function useChecks(recording: Recording): Checks {
  const working = useStore(session, (state) => state.working);
  return useStore(checks, (state) => (!working && state.subject === recording ? state : WAITING));
}

/**
 * For a screen that is about another run than the explored one. While `what` is given, the summary
 * and the checks are of `recording`, under that name, or wait for it.
 */
export function useStandIn(what: string | undefined, recording: Recording | undefined): void {
  useLayoutEffect(() => setStandIn(what, recording), [what, recording]);
  useLayoutEffect(() => () => setStandIn(), []);
}
