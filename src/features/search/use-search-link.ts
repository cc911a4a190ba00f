import { useLayoutEffect, useState } from 'react';
import {
  formatSearchLink,
  parseSearchLink,
  resolveSearch,
  type Focus,
  type SearchLink,
  type SearchRequest,
} from '../../../sim-engine/studies';
import { Edits } from '../../session/edits';
import { Route, type How } from '../../session/router';

const route = new Route('compare/search', { parse: parseSearchLink, format: formatSearchLink });

interface Editable extends SearchLink {
  /** Throws an InputError, and changes nothing, if there is no such search. */
  edit(field: string, request: SearchRequest): void;
  setFocus(focus: Focus): void;
}

/** The search that the address names, kept in step with it both ways. */
export function useSearchLink(): Editable {
  const [link, setLink] = useState(() => parseSearchLink(''));
  const [edits] = useState(() => new Edits());
  useLayoutEffect(
    () =>
      route.follow((given = parseSearchLink('')) => {
        edits.forget();
        setLink(given);
      }),
    [edits],
  );
  const write = (how: How, next: SearchLink): void => {
    route.note(how, next);
    setLink(next);
  };
  return {
    ...link,
    edit(field, request) {
      const search = resolveSearch(request);
      const continues = edits.continues(field);
      const focus = field === 'design' ? {} : { multipliers: link.focus.multipliers };
      write(continues ? 'replace' : 'push', { search, focus });
    },
    setFocus: (focus) => write('replace', { search: link.search, focus }),
  };
}
