// Holds one race of the schedule searches. The page ends the worker when it wants another.
import { expose } from 'comlink';
import { unlessRefused } from '../../../sim-engine/base';
import { loadStudies } from '../../../sim-engine/designs';
import {
  landmarksOf,
  Race,
  unpackFinds,
  type Find,
  type Landmarks,
  type RaceProgress,
  type Search,
} from '../../../sim-engine/studies';

let race: Race;

const searcher = {
  async prepare(search: Search): Promise<Landmarks[]> {
    const studies = await loadStudies();
    race = new Race(search);
    return race.allocations.map((each) => landmarksOf(each, search.block, studies));
  },

  /** Gives nothing if they are damaged, or if this release's compiler refuses them. */
  restore(kept: string): Find[] | undefined {
    return unlessRefused(() => unpackFinds(kept).map((find) => race.restore(find)));
  },

  advance(steps: number): RaceProgress {
    return race.advance(steps);
  },
};

export type Searcher = typeof searcher;
expose(searcher);
