// Searches as pieces of the workspace.
import { formatCount, unlessRefused } from '../../../sim-engine/base';
import { findDesign } from '../../../sim-engine/designs';
import { formatSearchLink, parseSearchLink, type SearchLink } from '../../../sim-engine/studies';
import { LinkedWork } from '../../session/workspace/linked-work';
import type { Piece } from '../../session/workspace/pieces';

export const work = new LinkedWork<SearchLink>({
  kind: 'search',
  path: 'compare/search',
  parse: parseSearchLink,
  format: formatSearchLink,
  essenceOf: ({ search }) => ({ search, focus: {} }),
  nameOf: ({ search }) => `Search on ${findDesign(search.choice.design).shortName}`,
});

export const { reopen } = work;

export function describe({ id }: Piece): string {
  const link = unlessRefused(() => parseSearchLink(work.pieces.get(id)?.content.query ?? ''));
  if (!link) return '';
  const { choice, block, steps, seed } = link.search;
  return `${choice.curve} · block ${block} · ${formatCount(steps)} steps · seed ${seed}`;
}
