// Holds one race of the schedule searches. The page ends the worker when it wants another.
import { expose } from 'comlink';
import { loadStudies } from '../../sim-engine/designs/published';
import { landmarksOf, type Landmarks } from '../../sim-engine/studies/search/landmarks';
import { Race, type RaceProgress } from '../../sim-engine/studies/search/race';
import type { Search } from '../../sim-engine/studies/search/request';

let race: Race;

const searcher = {
  async prepare(search: Search): Promise<Landmarks[]> {
    const studies = await loadStudies();
    race = new Race(search);
    return race.allocations.map((each) => landmarksOf(each, search.block, studies));
  },

  advance(steps: number): RaceProgress {
    return race.advance(steps);
  },
};

export type Searcher = typeof searcher;
expose(searcher);
