import { useEffect, useRef } from 'react';
import { useStore } from '../ui/store';
import type { RunScreen } from './run-routes';
import { session, showTab } from './session';
import { splitTab } from './workspace/draft-places';

/** The tab and the part of it that the link names. A tab that is shown again has the part that it had. */
export function useTabs(screen: RunScreen): { id: string; part?: string; show(id: string): void } {
  const tab = useStore(session, (state) => state.tab);
  const [id, part] = splitTab(tab);
  const last = useRef(new Map<string, string>());
  useEffect(() => void last.current.set(id, tab), [id, tab]);
  return { id, part, show: (next) => showTab(last.current.get(next) ?? next, screen) };
}
