// Runs what is not on screen. It may take seconds, so it has a thread apart from the simulator's.
import { expose } from 'comlink';
import type { PublishedFigure } from '../../../sim-engine/designs';
import { Reproducer, type Finding } from '../../../sim-engine/studies';
import { loadCore } from './site';

let reproducer: Reproducer | undefined;

const experimenter = {
  async reproduce(figure: PublishedFigure): Promise<Finding> {
    reproducer ??= new Reproducer(await loadCore());
    return reproducer.reproduce(figure);
  },
};

export type Experimenter = typeof experimenter;
expose(experimenter);
