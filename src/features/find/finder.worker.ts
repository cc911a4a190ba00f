// Answers one wish. The page ends the worker when it has another.
import { expose } from 'comlink';
import { findCores, type Found, type Wish } from '../../../sim-engine/studies';
import { loadCore } from '../../session/workers/site';

const finder = {
  find: async (wish: Wish, progress: (share: number) => void): Promise<Found> =>
    findCores(await loadCore(), wish, (share) => void progress(share)),
};

export type Finder = typeof finder;
expose(finder);
