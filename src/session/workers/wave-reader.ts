// The checker's part in waves. Its calls are short, so that a check of the RTL can run between them.
import type { Processor } from '../../../sim-engine/designs';
import type { Level, Span } from '../../../sim-engine/simulate';
import { rigOf, vcdOf, Waves, type Samples, type WaveLayout } from '../../../sim-engine/hardware';
import { loadCore } from './site';

export interface WaveRun {
  processor: Processor;
  level: Level;
  cycles: number;
}

export interface WaveReader {
  /** `id` is the caller's, and names these waves until they are closed. */
  openWaves(id: number, run: WaveRun): Promise<WaveLayout>;
  closeWaves(id: number): void;
  /** Runs the model for a moment towards `cycle`, and returns how far it has ever come. */
  exploreWaves(id: number, cycle: number): number;
  readWaves(id: number, span: Span): Samples;
  /** Returns nothing if `progress` answers that it should not go on. */
  vcd(run: WaveRun, range: Span, progress: (done: number) => boolean): Promise<Blob | undefined>;
}

const MOMENT_MS = 25;

export function waveReader(
  fetchModel: (processor: Processor) => Promise<BufferSource>,
): WaveReader {
  const open = new Map<number, Waves>();
  const opened = (id: number): Waves => {
    if (!open.has(id)) throw new Error('The checker crashed, and these waves went with it.');
    return open.get(id)!;
  };
  const load = async ({ processor, level, cycles }: WaveRun): Promise<Waves> =>
    new Waves(await rigOf(await fetchModel(processor), await loadCore(), processor, level), cycles);
  return {
    async openWaves(id, run) {
      open.set(id, await load(run));
      return opened(id).layout;
    },
    closeWaves: (id) => void open.delete(id),
    exploreWaves(id, cycle) {
      const waves = opened(id);
      const until = performance.now() + MOMENT_MS;
      while (waves.explored <= cycle && performance.now() < until) waves.explore();
      return waves.explored;
    },
    readWaves: (id, { from, to }) => opened(id).read(from, to),
    async vcd(run, range, progress) {
      // As blobs, the pieces of a long dump need not stay in this worker's memory.
      const pieces: Blob[] = [];
      let reported = performance.now();
      for (const [text, done] of vcdOf(await load(run), run.processor, range)) {
        if (text) pieces.push(new Blob([text]));
        if (performance.now() - reported < MOMENT_MS) continue;
        if (!(await progress(done))) return undefined;
        reported = performance.now();
      }
      return new Blob(pieces);
    },
  };
}
