// The power model in force, and the work on it: the trace, the attacks, and the trial of the defences.
import { proxy, type Remote } from 'comlink';
import { useEffect, useMemo } from 'react';
import {
  LEAKAGE_NUMBERS,
  PowerTrace,
  usualNoise,
  type AttackProgress,
  type Campaign,
  type DefenceTrial,
  type KeyReading,
  type PowerModel,
} from '../../sim-engine/studies';
import type { Bench } from './workers/leakage.worker';
import { Thread } from './workers/thread';
import type { Recording } from './recording';
import { Store, useStore } from '../ui/store';
import { view } from './view';

export type LeakageSettings = PowerModel & Campaign & { average: number };

export function leakageSettings({ panes, recording } = view.get()): LeakageSettings {
  const { seed, average, traces, bits } = LEAKAGE_NUMBERS;
  return {
    measure: panes.power ?? 'weight',
    addresses: panes.addresses === 'on',
    noise: panes.noise ?? usualNoise(recording!.machine),
    seed: panes.seed ?? seed.default,
    average: panes.average ?? average.default,
    traces: panes.traces ?? traces.default,
    bits: panes.bits ?? bits.default,
  };
}

export function useLeakageSettings(recording: Recording): LeakageSettings {
  const panes = useStore(view, (state) => state.panes);
  return useMemo(() => leakageSettings({ ...view.get(), panes, recording }), [panes, recording]);
}

export interface WorkState<Value> {
  status: 'idle' | 'running' | 'cancelled' | 'finished' | 'failed';
  value?: Value;
  problem?: string;
}

const IDLE = { status: 'idle', value: undefined, problem: undefined } as const;

/** One job in a worker of its own. It is dropped when the run, or a setting that it uses, changes. */
class Work<Value> extends Store<WorkState<Value>> {
  private worker?: Thread<Bench>;
  private madeFor?: { recording?: Recording; settings: string };

  constructor(
    private readonly uses: (keyof LeakageSettings)[],
    private readonly job: (
      bench: Remote<Bench>,
      recording: Recording,
      settings: LeakageSettings,
      report: (value: Value) => void,
    ) => Promise<Value>,
  ) {
    super(IDLE);
    view.subscribe(() => {
      const { madeFor } = this;
      if (!madeFor) return;
      if (madeFor.recording === view.get().recording && madeFor.settings === this.settings())
        return;
      this.madeFor = undefined;
      this.end(IDLE);
    });
  }

  start(): void {
    const { recording } = view.get();
    this.end({ ...IDLE, status: 'running' });
    this.madeFor = { recording, settings: this.settings() };
    const own = (this.worker = new Thread<Bench>(
      'power model',
      new Worker(new URL('./workers/leakage.worker.ts', import.meta.url), { type: 'module' }),
    ));
    const settle = (state: WorkState<Value>): void => void (this.worker === own && this.end(state));
    const report = (value: Value): void => void (this.worker === own && this.set({ value }));
    own
      .call((bench) => this.job(bench, recording!, leakageSettings(), report))
      .then(
        (value) => settle({ status: 'finished', value }),
        ({ message }: Error) => settle({ status: 'failed', problem: message }),
      );
  }

  /** Keeps what was found so far. */
  cancel(): void {
    if (this.worker) this.end({ status: 'cancelled' });
  }

  private end(state: WorkState<Value>): void {
    this.worker?.end();
    this.worker = undefined;
    this.set(state);
  }

  private settings(): string {
    const all = leakageSettings();
    return this.uses.map((name) => all[name]).join();
  }
}

const MODEL = ['measure', 'addresses', 'noise', 'seed'] as const;

const signal = new Work<Uint16Array>(['measure', 'addresses'], (bench, { processor }, settings) =>
  bench.signal(processor, settings),
);

export const reading = new Work<KeyReading>(
  [...MODEL, 'average'],
  (bench, { processor }, settings) => bench.read(processor, settings, settings.average),
);

export const correlation = new Work<AttackProgress>(
  [...MODEL, 'traces', 'bits'],
  (bench, { processor }, settings, report) =>
    bench.correlate(processor, settings, settings, proxy(report)),
);

export const defenceTrials = new Work<DefenceTrial[]>(
  [...MODEL],
  (bench, { processor }, settings, report) =>
    bench.defences(processor.configuration, settings, proxy(report)),
);

/** Starts again whichever of the unasked jobs failed. */
export function retryLeakage(): void {
  for (const work of [signal, reading]) if (work.get().status === 'failed') work.start();
}

/** Starts a job while it is wanted, and again whenever it has been dropped. */
export function useWork<Value>(work: Work<Value>, wanted = true): WorkState<Value> {
  const state = useStore(work, (each) => each);
  useEffect(() => {
    if (wanted && work.get().status === 'idle' && view.get().recording) work.start();
  }, [work, state, wanted]);
  return state;
}

export function usePowerTrace(recording: Recording): { trace?: PowerTrace; problem?: string } {
  const { noise, seed } = useLeakageSettings(recording);
  const { value, problem } = useWork(signal);
  const trace = useMemo(
    () => value && new PowerTrace(value, { noise, seed }),
    [value, noise, seed],
  );
  return { trace, problem };
}
