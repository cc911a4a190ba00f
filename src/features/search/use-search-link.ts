import { useEffect, useState } from 'react';
import {
  formatSearchLink,
  parseSearchLink,
  resolveSearch,
  type Focus,
  type SearchLink,
  type SearchRequest,
} from '../../../sim-engine/studies';

import { isTabInAddress, queryInAddress, writeTabAddress } from '../../session/address';
import { Edits } from '../../session/edits';

const TAB = 'search';

type Opened = SearchLink & { problem?: string };

interface Editable extends Opened {
  /** Throws an InputError, and changes nothing, if there is no such search. */
  edit(field: string, request: SearchRequest): void;
  setFocus(focus: Focus): void;
}

function readAddress(): Opened {
  try {
    return parseSearchLink(queryInAddress());
  } catch (error) {
    const problem = `This link could not be opened. ${(error as Error).message}`;
    return { ...parseSearchLink(''), problem };
  }
}

/** The search that the address names, kept in step with it both ways. */
export function useSearchLink(): Editable {
  const [link, setLink] = useState(readAddress);
  const [edits] = useState(() => new Edits());
  useEffect(() => {
    const follow = (): void => {
      edits.forget();
      if (isTabInAddress(TAB)) setLink(readAddress());
    };
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [edits]);
  const write = (how: 'push' | 'replace', next: SearchLink): void => {
    writeTabAddress(how, TAB, formatSearchLink(next));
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
