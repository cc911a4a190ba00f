import { buildProcessor, storedForm } from '../../designs';
import type { Core } from '../../simulate';
import { runFlow, type Watcher } from '../../hardware';
import { confirmation, familyFor, findCores, type Match, type Wish } from '../../studies';
import type { Configuration, FindReport, FoundCore } from './public';

export function findReport(
  core: Core,
  wish: Wish,
  progress?: (share: number) => void,
): Omit<FindReport, 'matches'> & { matches: (FoundCore & Match)[] } {
  const { curve, task, limits } = wish;
  const found = findCores(core, wish, progress);
  const matches = found.matches.map((match) => ({
    ...match,
    configuration: storedForm(match) as Configuration & Match['configuration'],
  }));
  return { curve, task, limits, family: familyFor(limits), ...found, matches };
}

export async function synthesised(
  core: Core,
  { limits }: Wish,
  match: Match,
  watcher?: Watcher,
): Promise<Required<FoundCore>['synthesised']> {
  const processor = buildProcessor(match.configuration);
  const synthesis = await runFlow(familyFor(limits), core, processor, watcher);
  const { luts, flipFlops, dsps, brams, tool } = synthesis.area;
  return { luts, flipFlops, dsps, brams, tool, ...confirmation(match, limits, synthesis) };
}
