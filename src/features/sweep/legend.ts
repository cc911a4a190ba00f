// Which points share a colour and a shape.
import { findDesign } from '../../../sim-engine/designs';
import type { Candidate } from '../../../sim-engine/studies';
import { COLOURS, seriesAt, type Series } from '../../ui/plot/series';

type Naming = (candidate: Candidate) => string;

/** By design, or else by curve, or else by the parameter with the fewest values. */
function namingOf(candidates: Candidate[]): Naming {
  const count = (naming: Naming): number => new Set(candidates.map(naming)).size;
  const byDesign: Naming = ({ design }) => findDesign(design).shortName;
  const byParameter = Object.keys(candidates[0]?.parameters ?? {})
    .map(
      (name): Naming =>
        ({ parameters }) =>
          `${name} ${parameters[name]}`,
    )
    .filter((naming) => count(naming) <= COLOURS)
    .sort((a, b) => count(a) - count(b));
  const all: Naming[] = [byDesign, ({ curve }) => curve, ...byParameter];
  return all.find((naming) => count(naming) > 1) ?? byDesign;
}

export const PLAIN: Series = { ...seriesAt('', 0), className: '' };

export interface Legend {
  all: Series[];
  of(candidate: Candidate): Series;
}

export function legendOf(candidates: Candidate[]): Legend {
  const naming = namingOf(candidates);
  const all = [...new Set(candidates.map(naming))].map(seriesAt);
  return { all, of: (candidate) => all.find(({ label }) => label === naming(candidate)) ?? PLAIN };
}
