import { useEffect, useState } from 'react';
import type { Result } from '../../../../sim-engine/math';
import type { Processor } from '../../../../sim-engine/designs';
import { checks } from '../../../session/checks';
import { useStore } from '../../../ui/store';
import { withChecker } from '../../../session/workers/clients';

/** A slider that is being dragged asks for no stream but its last. */
const SETTLE_MS = 150;

/** The result of every job of a stream. They follow the run, since its picture does not need them. */
export function useResults(processor: Processor): Result[] | undefined {
  const [known, setKnown] = useState<{ processor: Processor; results: Result[] }>();
  // A worker that fails is reported by the checks, which share it. These are tried again with them.
  const failed = useStore(checks, ({ rtl }) => rtl.state === 'failed');
  useEffect(() => {
    const timer = setTimeout(() => {
      withChecker((remote) => remote.streamResults(processor)).then(
        (results) => setKnown({ processor, results }),
        () => {},
      );
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [processor, failed]);
  return known?.processor === processor ? known.results : undefined;
}
