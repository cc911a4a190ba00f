// Comparisons as pieces of the workspace.
import { unlessRefused } from '../../../sim-engine/base';
import { findDesign } from '../../../sim-engine/designs';
import {
  formatComparisonLink,
  parseComparisonLink,
  type ComparisonLink,
} from '../../../sim-engine/studies';
import { LinkedWork } from '../../session/workspace/linked-work';
import type { Piece } from '../../session/workspace/pieces';
import { listed, titlesOf } from './names';

function nameOf({ comparison: { designs } }: ComparisonLink): string {
  const names = [...new Set(designs.map(({ design }) => findDesign(design).shortName))];
  return names.length > 1 ? listed(names) : `${names[0]}, ${designs.length} ways`;
}

export const work = new LinkedWork<ComparisonLink>({
  kind: 'comparison',
  path: 'compare',
  parse: parseComparisonLink,
  format: formatComparisonLink,
  essenceOf: ({ comparison }) => ({ comparison }),
  nameOf,
});

export const { reopen } = work;

export function describe({ id }: Piece): string {
  const link = unlessRefused(() => parseComparisonLink(work.pieces.get(id)?.content.query ?? ''));
  return link ? titlesOf(link.comparison).join('; ') : '';
}
