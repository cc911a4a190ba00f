import { useEffect, useState } from 'react';
import type { Recording } from '../../../sim-engine/simulate';
import { checks } from '../checks';
import { useStore } from '../../ui/store';
import { withChecker } from '../workers/clients';

/** Whether a run's Verilator model is at hand; nothing, until that is known. */
export function useModel(recording: Recording): 'ready' | 'missing' | undefined {
  // A check of the RTL may compile the model, so each of its steps is a reason to ask again.
  const step = useStore(checks, ({ rtl }) => rtl.state);
  const [known, setKnown] = useState<{ of: Recording; ready: boolean }>();
  const answer = known?.of === recording ? known : undefined;
  const settled = answer?.ready || recording.processor.noHardware !== undefined;
  useEffect(() => {
    if (settled) return;
    let wanted = true;
    void withChecker((remote) => remote.availability(recording.processor))
      // The check reports the same failure, and offers to try again.
      .catch(() => 'absent')
      .then((state) => wanted && setKnown({ of: recording, ready: state === 'ready' }));
    return () => void (wanted = false);
  }, [recording, step, settled]);
  if (recording.processor.noHardware) return 'missing';
  return answer && (answer.ready ? 'ready' : 'missing');
}
