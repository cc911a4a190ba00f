import type { Paper } from '../../../sim-engine/designs';

/** As a citation has them: three or more become the first "et al." */
export function shortAuthors({ authors }: Paper): string {
  return authors.replace(/,.*/, ' et al.');
}
