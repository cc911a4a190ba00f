// The slow questions of the schedule and program editors, which must not hold up the simulator.
import { expose } from 'comlink';
import { tryProgram, type Trial } from '../../sim-engine/studies/trial-program';
import { yardsticksOf } from '../../sim-engine/studies/by-hand/yardsticks';
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import { loadCore } from './site';

const assistant = {
  yardsticksOf,
  tryProgram: async (configuration: Configuration): Promise<Trial> =>
    tryProgram(await loadCore(), configuration),
};

export type Assistant = typeof assistant;
expose(assistant);
