// The slow questions of the schedule and program editors, which must not hold up the simulator.
import { expose } from 'comlink';
import type { Configuration } from '../../../sim-engine/designs';
import { compiledSchedules, tryProgram, type ProgramTrial } from '../../../sim-engine/studies';
import { loadCore } from '../../session/workers/site';

const assistant = {
  compiledSchedules,
  tryProgram: async (configuration: Configuration): Promise<ProgramTrial> =>
    tryProgram(await loadCore(), configuration),
};

export type Assistant = typeof assistant;
expose(assistant);
