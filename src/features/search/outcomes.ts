// What finished searches found. It is kept apart from the searches that My work lists, because it can
// be found again, and because a search that nobody has changed has an outcome too.
import * as z from 'zod/mini';
import { packFinds, type Find, type Search } from '../../../sim-engine/studies';
import { Collection } from '../../session/workspace/collection';
import { forget } from '../../session/workspace/pieces';
import { work } from './work';

/** Besides those of the searches in My work. */
const MOST_KEPT = 8;

const schema = z.object({ query: z.string(), finds: z.string() });

export const outcomes = new Collection('search-outcome', (content) =>
  work.respelt(schema.parse(content)),
);

const queryOf = (search: Search): string => work.queryOf({ search, focus: {} });

/** As `packFinds` gives them. */
export function keptFinds(search: Search): string | undefined {
  const query = queryOf(search);
  return outcomes.all().find(({ content }) => content.query === query)?.content.finds;
}

export function keepFinds(search: Search, finds: Find[]): void {
  const query = queryOf(search);
  const earlier = outcomes.all().find(({ content }) => content.query === query);
  const content = { query, finds: packFinds(finds, search.block) };
  outcomes.save({ id: earlier?.id, name: 'A finished search', content });
  const listed = new Set(work.pieces.all().map((piece) => piece.content.query));
  const others = outcomes.all().filter((piece) => !listed.has(piece.content.query));
  for (const { id } of others.slice(MOST_KEPT)) forget(id);
}
