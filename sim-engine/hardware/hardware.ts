// What can be done with a processor's hardware, whatever its shape.
import type { Job } from '../math';
import type { Bus } from '../model';
import type { Core, Outcome } from '../simulate';
import type { Top } from './bus/tops';
import type { Files } from './verilog/rtl-files';
import type { LockstepVerdict } from './lockstep/lockstep';

/** What made a model: Verilator, or our own compiler from Yosys's netlist. Both kinds have one interface. */
export type RtlEngine = 'verilator' | 'netlist';

export const MODEL_NAMES: Record<RtlEngine, string> = {
  verilator: 'Verilator model',
  netlist: 'netlist model',
};

/** A loaded model. */
export interface RtlModel {
  /** One job on the model, without the simulator. */
  run(job: Job): Outcome;
  /** Holds the model to the simulator. It yields the fraction done, so that a caller can show it or stop. */
  lockstep(job: Job): Generator<number, LockstepVerdict>;
}

export interface Hardware {
  /** What its model is made of. Its top is `probe`. */
  modelFiles(): Files;
  load(model: BufferSource, core: Core): Promise<RtlModel>;
  /** What a verdict without a difference has shown, as a sentence. */
  agreement(verdict: LockstepVerdict, model: string): string;
  /** The interfaces that it offers. */
  buses: readonly Bus[];
  top(bus: Bus): Top;
  /** All but the build scripts. */
  bundle(core: Core, bus: Bus): Files;
}
