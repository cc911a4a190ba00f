// The run that a tab had, for when it is reloaded on a screen whose address does not hold one.
// Like the tab's history, it ends with the tab, so it may hold a typed secret.
import * as z from 'zod/mini';
import { resolve } from '../../../sim-engine/designs';
import { formatLink, parseLink } from '../../../sim-engine/studies';
import { type RunLink } from '../run-routes';
import { recall, store } from './storage';

const KEY = 'ladderscope.v2.last-run';

const schema = z.object({ version: z.literal(2), query: z.string(), work: z.string() });

export function rememberRun(link: RunLink): void {
  store(
    KEY,
    JSON.stringify({ version: 2, query: formatLink(link), work: link.work }),
    'sessionStorage',
  );
}

export function lastRun(): RunLink | undefined {
  return recall(
    KEY,
    (text) => {
      const { query, work } = schema.parse(JSON.parse(text));
      const link = parseLink(query, true);
      resolve(link.configuration);
      return { ...link, work };
    },
    'sessionStorage',
  );
}
