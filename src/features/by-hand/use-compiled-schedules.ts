import { useEffect, useState } from 'react';
import type { CompiledSchedules, Discipline } from '../../../sim-engine/studies';
import { isRefusal } from '../../session/workers/thread';
import type { FailureProps } from '../../ui/Failure';
import { withAssistant } from './assistant';

/** Absent while it is searched for; empty if the search has no answer. */
export type Rivals = Partial<Record<Discipline, CompiledSchedules>> & { failure?: FailureProps };

/** `choice` is the JSON of what the schedules are for. */
export function useCompiledSchedules(choice: string): Rivals {
  const [found, setFound] = useState<Rivals & { choice?: string }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    const onRetry = (): void => {
      setFound({});
      setAttempt(attempt + 1);
    };
    void (async () => {
      const rivals: Rivals = {};
      for (const discipline of ['paper', 'best'] as const) {
        rivals[discipline] = await withAssistant((remote) =>
          remote.compiledSchedules(JSON.parse(choice), discipline),
        ).catch((error: Error) => {
          if (!isRefusal(error)) rivals.failure = { message: error.message, onRetry };
          return new Map();
        });
        if (!wanted) return;
        setFound({ ...rivals, choice });
      }
    })();
    return () => void (wanted = false);
  }, [choice, attempt]);
  return found.choice === choice ? found : {};
}
