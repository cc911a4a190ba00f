// Does one long job on power traces. The page ends the worker to cancel it.
import { expose, transfer } from 'comlink';
import type { Configuration, Processor } from '../../../sim-engine/designs';
import {
  correlationAttack,
  Device,
  readAttack,
  tryDefences,
  wholeSignal,
  type AttackProgress,
  type Campaign,
  type DefenceTrial,
  type KeyReading,
  type PowerModel,
  type SignalModel,
} from '../../../sim-engine/studies';
import { loadCore } from './site';

const REPORT_MS = 80;

const bench = {
  async signal(processor: Processor, model: SignalModel): Promise<Uint16Array> {
    const signal = wholeSignal(new Device(await loadCore(), processor).run(processor.job), model);
    return transfer(signal, [signal.buffer]);
  },

  async read(processor: Processor, model: PowerModel, runs: number): Promise<KeyReading> {
    const reading = readAttack(await loadCore(), processor, model, runs);
    return transfer(reading, [reading.signal.buffer]);
  },

  async correlate(
    processor: Processor,
    model: PowerModel,
    campaign: Campaign,
    report: (progress: AttackProgress) => void,
  ): Promise<AttackProgress> {
    let [latest, reported]: [AttackProgress?, number?] = [];
    for (latest of correlationAttack(await loadCore(), processor, model, campaign)) {
      if (performance.now() - (reported ?? 0) < REPORT_MS) continue;
      await report(latest);
      reported = performance.now();
    }
    return latest!;
  },

  async defences(
    configuration: Configuration,
    model: PowerModel,
    report: (trials: DefenceTrial[]) => void,
  ): Promise<DefenceTrial[]> {
    let latest: DefenceTrial[] = [];
    for (latest of tryDefences(await loadCore(), configuration, model)) await report(latest);
    return latest;
  },
};

export type Bench = typeof bench;
expose(bench);
