// Which phases of a run a paper's time includes.
import { CHECK_PHASE } from '../../compile';
import type { Study } from '../../designs';
import type { Outcome } from '../../simulate';

/** No paper checks its input, so no figure counts that phase. */
export const isCounted = (phase: string, without: string[] = []): boolean =>
  phase !== CHECK_PHASE && !without.includes(phase);

export function cyclesIn({ phases }: Outcome, without?: string[]): number {
  return Object.entries(phases)
    .filter(([phase]) => isCounted(phase, without))
    .reduce((sum, [, cycles]) => sum + cycles, 0);
}

/** What the first time that its paper gives for a design leaves out, if it gives one. */
export function leftOutBy(studies: Study[], design: string): string[] | undefined {
  const figures = studies.flatMap(({ groups }) => groups.flatMap((group) => group.figures));
  for (const { choice, measure, published } of figures)
    if (choice.design === design && measure.of === 'run' && published !== undefined)
      return measure.without ?? [];
  return undefined;
}
