// Holds one race of the schedule searches. The page ends the worker when it wants another.
import { expose } from 'comlink';
import { loadStudies } from '../../../sim-engine/designs';
import {
  landmarksOf,
  Race,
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

  advance(steps: number): RaceProgress {
    return race.advance(steps);
  },
};

export type Searcher = typeof searcher;
expose(searcher);
