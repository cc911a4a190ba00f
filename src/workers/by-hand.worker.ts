// The slow questions of the schedule and program editors, which must not hold up the simulator.
import { expose } from 'comlink';
import { tryProgram, type ProgramTrial } from '../../sim-engine/studies/trial-program';
import { compiledSchedules } from '../../sim-engine/studies/by-hand/compiled-schedules';
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import { loadCore } from './site';

const assistant = {
  compiledSchedules,
  tryProgram: async (configuration: Configuration): Promise<ProgramTrial> =>
    tryProgram(await loadCore(), configuration),
};

export type Assistant = typeof assistant;
expose(assistant);
