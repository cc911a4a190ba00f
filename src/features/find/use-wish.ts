// The wish lives in the query of the address. Back undoes an edit.
import { useLayoutEffect } from 'react';
import { formatWish, parseWish, type Wish } from '../../../sim-engine/studies';
import { clearNotices } from '../../session/notices';
import { Route, type How } from '../../session/router';
import { Store, useStore } from '../../ui/store';

const route = new Route('find', { parse: parseWish, format: formatWish });

/** It outlasts the screen, for an address without a query, such as the header's own link. */
const latest = new Store({ wish: parseWish('curve=P-256&task=ecdh&luts=5000&dsps=20') });

function write(how: How, wish = latest.get().wish): void {
  latest.set({ wish });
  route.note(how, wish);
}

export function change(edit: Partial<Wish>): void {
  const before = latest.get().wish;
  const next = { ...before, ...edit };
  if (formatWish(next) === formatWish(before)) return;
  clearNotices();
  write('push', next);
}

export function useWish(): Wish {
  useLayoutEffect(() => route.follow((given) => write('replace', given)), []);
  return useStore(latest, ({ wish }) => wish);
}
