// The sweep lives in the query of the address. Back undoes an edit.
import { useLayoutEffect } from 'react';
import { EXAMPLES } from '../../../sim-engine/designs';
import { formatQuery, parseQuery, type SweepQuery } from '../../../sim-engine/studies';
import { Route, type How } from '../../session/router';
import { Store, useStore } from '../../ui/store';

const route = new Route('compare/sweep', { parse: parseQuery, format: formatQuery });

/** It outlasts the screen, for an address without a query, such as the tab's own link. */
const latest = new Store({ query: parseQuery(EXAMPLES[0].query) });

function write(how: How, query = latest.get().query): void {
  latest.set({ query });
  route.note(how, query);
}

export type Change = (change: Partial<SweepQuery>) => void;

export function useQuery(): { query: SweepQuery; change: Change } {
  const query = useStore(latest, (state) => state.query);
  useLayoutEffect(() => route.follow((given) => write('replace', given)), []);
  const change: Change = (edit) => {
    const next = { ...query, ...edit };
    if (formatQuery(next) !== formatQuery(query)) write('push', next);
  };
  return { query, change };
}
