// What runs the program. Any datapath can be put under any controller whose rules it keeps.
import type { Blueprint, Machine, Opcode } from '../../model';
import type { HostBus } from './driver';

export interface Controller {
  /** The operations that it does itself, and that the datapath may therefore lack. */
  does: Opcode[];
  /** Present if it starts each operation over a bus. */
  bus?: HostBus;
  /** Throws an InputError if it cannot drive this datapath. */
  check?(blueprint: Blueprint, datapath: Machine): void;
  drive(datapath: Machine): Machine;
}

/** Microcode in the hardware. With an `instructionSet`, people may write the program themselves. */
export const sequencer = (more?: { instructionSet: true }): Controller => ({
  does: [],
  drive: (datapath) => ({ ...datapath, sequencer: { ...datapath.sequencer, ...more } }),
});

/** A host's own unit comes first, and shares the first field. */
export function besideHost({ sequencer }: Machine): number[][] {
  const [first = [], ...others] = sequencer.fields.map((members) =>
    members.map((unit) => unit + 1),
  );
  return [[0, ...first], ...others];
}
