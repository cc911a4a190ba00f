// Where a run's instructions and cycles went.
import { decode, type Firmware, type Mnemonic } from '../../compile';
import type { Profile } from './cpu';

export interface Share<Name = string> {
  name: Name;
  instructions: number;
  cycles: number;
}

export interface Mix {
  instructions: number;
  /** Both with the most cycles first. */
  byMnemonic: Share<Mnemonic>[];
  byRoutine: (Share & { calls: number })[];
}

/** The label of the routine that an address lies in. */
export function routineAt({ routines }: Firmware, pc: number): string {
  return routines.findLast(({ entry }) => entry <= pc)?.label ?? 'main';
}

export function instructionMix(firmware: Firmware, { counts, cycles }: Profile): Mix {
  const tally = <Name>(nameOf: (pc: number) => Name): Share<Name>[] => {
    const shares = new Map<Name, Share<Name>>();
    counts.forEach((count, pc) => {
      if (count === 0) return;
      const name = nameOf(pc);
      const share = shares.get(name) ?? { name, instructions: 0, cycles: 0 };
      share.instructions += count;
      share.cycles += cycles[pc];
      shares.set(name, share);
    });
    return [...shares.values()].sort((a, b) => b.cycles - a.cycles);
  };
  return {
    instructions: counts.reduce((sum, count) => sum + count, 0),
    byMnemonic: tally((pc) => decode(firmware.code[pc]).mnemonic),
    byRoutine: tally((pc) => routineAt(firmware, pc)).map((share) => ({
      ...share,
      calls: counts[firmware.codeLabels[share.name]],
    })),
  };
}
