import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { formatWish, parseWish, type Found, type Wish } from '../../../sim-engine/studies';
import { isRefusal, Thread } from '../../session/workers/thread';
import type { FailureProps } from '../../ui/Failure';
import type { Finder } from './finder.worker';

interface Finding {
  found?: Found;
  /** From 0 to 1, while it is under way. */
  progress?: number;
  refusal?: string;
  failure?: FailureProps;
}

/** By query, so that Back from Explore or Export finds them standing. */
const answers = new Map<string, Found>();

/** Nothing of an earlier wish is ever given for this one. */
export function useFound(wish: Wish): Finding {
  const query = formatWish(wish);
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ query: string; finding: Finding }>();
  useEffect(() => {
    if (answers.has(query)) return;
    const tell = (finding: Finding): void => setLatest({ query, finding });
    const onRetry = (): void => {
      tell({ progress: 0 });
      setAttempt(attempt + 1);
    };
    const thread = new Thread<Finder>(
      'search',
      new Worker(new URL('./finder.worker.ts', import.meta.url), { type: 'module' }),
    );
    let isOver = false;
    const end = (finding?: Finding): void => {
      isOver = true;
      thread.end();
      if (finding) tell(finding);
      else setLatest(undefined);
    };
    const report = proxy((progress: number) => void (isOver || tell({ progress })));
    thread
      .call((remote) => remote.find(parseWish(query), report))
      .then(
        (found) => {
          answers.set(query, found);
          end({ found });
        },
        (error: Error) => {
          const { message } = error;
          end(isRefusal(error) ? { refusal: message } : { failure: { message, onRetry } });
        },
      );
    return () => end();
  }, [query, attempt]);
  if (answers.has(query)) return { found: answers.get(query) };
  return latest?.query === query ? latest.finding : { progress: 0 };
}
