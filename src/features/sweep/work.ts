// Sweeps as pieces of the workspace.
import { unlessRefused } from '../../../sim-engine/base';
import { findDesign } from '../../../sim-engine/designs';
import { formatQuery, parseQuery, type SweepQuery } from '../../../sim-engine/studies';
import { LinkedWork } from '../../session/workspace/linked-work';
import type { Piece } from '../../session/workspace/pieces';

function nameOf({ space: { designs } }: SweepQuery): string {
  if (designs.length === 0) return 'A sweep of no design';
  const others = designs.length > 1 ? ` and ${designs.length - 1} more` : '';
  return `Sweep of ${findDesign(designs[0]).shortName}${others}`;
}

export const work = new LinkedWork<SweepQuery>({
  kind: 'sweep',
  path: 'compare/sweep',
  parse: parseQuery,
  format: formatQuery,
  nameOf,
});

export const { reopen } = work;

export function describe({ id }: Piece): string {
  const query = unlessRefused(() => parseQuery(work.pieces.get(id)?.content.query ?? ''));
  const { curves = [], vary = {} } = query?.space ?? {};
  return [...curves, ...Object.entries(vary).map((pair) => pair.join(' '))].join(' · ');
}
