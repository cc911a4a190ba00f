// The search on screen, and how the address and the workspace are kept in step with it.
import { unlessRefused } from '../../../sim-engine/base';
import {
  parseSearchLink,
  resolveSearch,
  type Focus,
  type SearchLink,
  type SearchRequest,
} from '../../../sim-engine/studies';
import { Edits } from '../../session/edits';
import { clearNotices } from '../../session/notices';
import type { How } from '../../session/router';
import { Store } from '../../ui/store';
import { outcomes } from './outcomes';
import { showRace, stopRace } from './race';
import { work } from './work';

/** It outlasts the screen, for an address without a query, such as the tab's own link. */
export const opened = new Store<{ link?: SearchLink }>({});

const edits = new Edits();

function show(link: SearchLink, how?: How): void {
  showRace(link.search);
  opened.set({ link });
  if (how) work.note(how, link);
}

/** The one that was last changed or finished, in this visit or an earlier one. */
function lastSearch(): SearchLink {
  const { link: shown } = opened.get();
  if (shown) return shown;
  const pieces = work.pieces.all();
  const [last] = [...pieces, ...outcomes.all()].sort((a, b) => b.changed - a.changed);
  const query = last?.content.query ?? '';
  const link = unlessRefused(() => parseSearchLink(query)) ?? parseSearchLink('');
  work.takeInHand(link, pieces.find(({ content }) => content.query === query)?.id);
  return link;
}

/** Throws an InputError, and changes nothing, if there is no such search. */
export function edit(field: string, request: SearchRequest): void {
  const before = opened.get().link!;
  const link = {
    search: resolveSearch(request),
    focus: field === 'design' ? {} : { multipliers: before.focus.multipliers },
  };
  const continues = edits.continues(field);
  clearNotices();
  if (before.search.choice.own && !link.search.choice.own)
    work.setAside('The search now runs without your own work.', before);
  work.keep(link);
  show(link, continues ? 'replace' : 'push');
}

export const setFocus = (focus: Focus): void => show({ ...opened.get().link!, focus }, 'replace');

/** Follows the address, until the function that it returns is called. */
export function startSearch(): () => void {
  const unfollow = work.follow(
    (link) => {
      edits.forget();
      if (link) show(link);
      else show(lastSearch(), 'replace');
    },
    () => show(lastSearch()),
  );
  return () => {
    unfollow();
    // Nobody is watching, and the next screen wants the processor.
    stopRace();
  };
}
