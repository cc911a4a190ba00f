// The sweep lives in the query of the address. Back undoes an edit.
import { useLayoutEffect } from 'react';
import { EXAMPLES } from '../../../sim-engine/designs';
import { formatQuery, parseQuery, type SweepQuery } from '../../../sim-engine/studies';
import { clearNotices } from '../../session/notices';
import type { How } from '../../session/router';
import { Store, useStore } from '../../ui/store';
import { work } from './work';

/** Changing only these is another look at the same sweep, and not yet a person's own work. */
const LOOKS = ['x', 'y', 'logarithmic', 'published'];

/** It outlasts the screen, for an address without a query, such as the tab's own link. */
const latest = new Store({ query: parseQuery(EXAMPLES[0].query) });

function write(how: How, query = latest.get().query): void {
  latest.set({ query });
  work.note(how, query);
}

/** `loss` says what else the edit took away, and comes with Undo. */
export function change(edit: Partial<SweepQuery>, loss?: string): void {
  const before = latest.get().query;
  const next = { ...before, ...edit };
  if (formatQuery(next) === formatQuery(before)) return;
  const [was, is] = [before, next].map(({ space }) => space.own ?? space.carried);
  const dropsWriting = was && !is;
  clearNotices();
  if (dropsWriting) work.setAside('The sweep now runs without your own work.', before);
  if (work.isKept || Object.keys(edit).some((name) => !LOOKS.includes(name))) work.keep(next);
  if (loss && !dropsWriting) work.offerUndo(loss, before);
  write('push', next);
}

/** Starts on another sweep. `name` begins a sentence. */
export function replaceWith(name: string, next: SweepQuery): void {
  const before = latest.get().query;
  const isExample = EXAMPLES.some(
    ({ query }) => formatQuery(parseQuery(query)) === formatQuery(before),
  );
  clearNotices();
  if (work.isKept || !isExample) work.setAside(`${name} has replaced your sweep.`, before);
  if (next.space.own ?? next.space.carried) work.keep(next);
  write('push', next);
}

export function useQuery(): SweepQuery {
  useLayoutEffect(() => work.follow((given) => write('replace', given)), []);
  return useStore(latest, (state) => state.query);
}
