// The sweep lives in the query of the address. Back undoes an edit.
import { useEffect, useState } from 'react';
import { EXAMPLES } from '../../../sim-engine/designs';
import { formatQuery, parseQuery, type SweepQuery } from '../../../sim-engine/studies';
import { isTabInAddress, queryInAddress, writeTabAddress } from '../../session/address';

const TAB = 'sweep';

interface Reading {
  query: SweepQuery;
  /** Why the address could not be read. */
  damage?: string;
}

/** For an address without a query, such as the tab's own link. */
let latest = parseQuery(EXAMPLES[0].query);

function read(): Reading {
  const text = queryInAddress();
  try {
    return { query: text ? parseQuery(text) : latest };
  } catch (error) {
    return { query: latest, damage: `This link could not be opened. ${(error as Error).message}` };
  }
}

function write(how: 'push' | 'replace', query: SweepQuery): void {
  latest = query;
  writeTabAddress(how, TAB, formatQuery(query));
}

export type Change = (change: Partial<SweepQuery>) => void;

export function useQuery(): Reading & { change: Change } {
  const [reading, setReading] = useState(read);
  useEffect(() => {
    const follow = (): void => void (isTabInAddress(TAB) && setReading(read()));
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  useEffect(() => {
    if (!reading.damage) write('replace', reading.query);
  }, [reading]);
  const change: Change = (edit) => {
    const query = { ...reading.query, ...edit };
    if (!reading.damage && formatQuery(query) === formatQuery(reading.query)) return;
    write('push', query);
    setReading({ query });
  };
  return { ...reading, change };
}
