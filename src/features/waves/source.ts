// The waves of one run, fetched from its model for wherever the pane is looking.
import type { Recording, Span } from '../../../sim-engine/simulate';
import {
  changesAt,
  covers,
  type RtlEngine,
  type ToolProgress,
  type Samples,
  type WaveLayout,
  type WaveSignal,
} from '../../../sim-engine/hardware';
import { Store } from '../../ui/store';
import { prepareModel } from '../../session/rtl-model';
import { withChecker } from '../../session/workers/clients';

interface SourceState {
  /** While its model is being made. */
  progress?: ToolProgress;
  engine?: RtlEngine;
  layout?: WaveLayout;
  samples?: Samples;
  /** The model has run up to here, so any earlier cycle is quickly had. */
  explored: number;
  problem?: string;
}

/** Cycles fetched on each side of the view, so that most steps need no fetch. */
const MARGIN = 1024;
const SEARCHED_AT_ONCE = 16384;

let sources = 0;

export class WaveSource extends Store<SourceState> {
  /** The cursor can stand on the cycle after the run's last. */
  readonly end: number;
  private readonly id = ++sources;
  private wanted?: Span;
  private readonly life = new AbortController();
  private wake = (): void => {};

  constructor({ processor, run }: Recording) {
    super({ explored: 0 });
    this.end = run.cycles + 1;
    prepareModel(processor, {
      signal: this.life.signal,
      progress: (progress) => this.set({ progress }),
    })
      .then((engine) => this.set({ engine }))
      .then(() =>
        withChecker((remote) =>
          remote.openWaves(this.id, { processor, level: 'core', cycles: run.cycles }),
        ),
      )
      .then((layout) => this.set({ layout }))
      .then(() => this.serve())
      .catch((error: Error) => this.set({ problem: error.message }))
      .then(() => withChecker((remote) => remote.closeWaves(this.id)))
      .catch(() => {});
  }

  want = (span: Span): void => {
    this.wanted = span;
    this.wake();
  };

  close(): void {
    this.life.abort();
    this.wake();
  }

  /** The nearest cycle before or after `cycle` in which a signal takes a new value. */
  async nextChange(
    signal: WaveSignal,
    cycle: number,
    direction: 1 | -1,
    stillWanted: () => boolean,
  ): Promise<number | undefined> {
    let samples = this.get().samples;
    for (let at = cycle + direction; at > 0 && at < this.end; at += direction) {
      if (!samples || at <= samples.from || at >= samples.to) {
        if (this.life.signal.aborted || !stillWanted()) return undefined;
        const from = Math.max(0, direction > 0 ? at - 1 : at + 1 - SEARCHED_AT_ONCE);
        samples = await this.read({ from, to: from + SEARCHED_AT_ONCE });
      }
      if (changesAt(samples, signal, at)) return at;
    }
    return undefined;
  }

  private read({ from, to }: Span): Promise<Samples> {
    const span = { from: Math.max(0, from), to: Math.min(this.end, to) };
    return withChecker((remote) => remote.readWaves(this.id, span));
  }

  /** One call at a time, always for the latest view. In between, the model runs ahead to the end. */
  private async serve(): Promise<void> {
    while (!this.life.signal.aborted) {
      const { wanted } = this;
      const { samples, explored } = this.get();
      const missing = wanted && !covers(samples, wanted);
      if (missing && wanted.from < explored) {
        this.set({
          samples: await this.read({ from: wanted.from - MARGIN, to: wanted.to + MARGIN }),
        });
      } else if (explored < this.end) {
        const goal = missing ? wanted.from : this.end - 1;
        this.set({ explored: await withChecker((remote) => remote.exploreWaves(this.id, goal)) });
      } else {
        await new Promise<void>((wake) => (this.wake = wake));
      }
    }
  }
}
