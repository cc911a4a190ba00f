// Runs Yosys and nextpnr. They never yield, so each run has a worker that can be terminated.
import { expose } from 'comlink';
import { buildProcessor, withAllTasks, type Configuration } from '../../../sim-engine/designs';
import {
  FIRST_STEP,
  runFlow,
  type Goal,
  type Synthesis,
  type ToolProgress,
} from '../../../sim-engine/hardware';
import { loadCore } from './site';
import { watched } from './tool-fetch';

const REPORT_INTERVAL_MS = 150;

const synthesiser = {
  /** `report` gets the lines of the log that are new since its last call. */
  async reach(
    goal: Goal,
    configuration: Configuration,
    report: (lines: string[], progress: ToolProgress) => Promise<void> | void,
  ): Promise<Synthesis> {
    const lines: string[] = [];
    let progress = FIRST_STEP;
    let reported = 0;
    const flush = async (): Promise<void> => {
      reported = performance.now();
      await report(lines.splice(0), progress);
    };
    const flushIfDue = (): void => {
      if (performance.now() - reported > REPORT_INTERVAL_MS) void flush();
    };
    const core = await loadCore();
    try {
      return await watched(
        (watcher) => runFlow(goal, core, withAllTasks(buildProcessor(configuration)), watcher),
        {
          log(line) {
            lines.push(line);
            flushIfDue();
          },
          progress(next) {
            progress = next;
            void flush();
          },
        },
      );
    } finally {
      await flush();
    }
  },
};

export type Synthesiser = typeof synthesiser;
expose(synthesiser);
