// Runs a whole program, instruction by instruction. It keeps checkpoints, and no trace.
import { CheckError, InputError } from '../../base';
import { readLimbs, writeLimbs } from '../../math';
import type { Inputs } from '../../model';
import { CELLS, SLOT_AREA, SLOT_BYTES } from '../../compile';
import type { Processor } from '../../designs';
import { constantSlots, inputSlots, readResult, type Outcome } from '../core/host';
import type { Trace } from '../trace/trace';
import { atReset, Cpu, type CpuExports, type Profile, type Snapshot } from './cpu';

/** What is kept of a run. Any window of it can be replayed from the checkpoint before. */
export interface Execution {
  cycles: number;
  checkpoints: Snapshot[];
  profile: Profile;
  /** The cycle in which each field operation's call begins. */
  operationStarts: Uint32Array;
}

/** A replay from the last checkpoint then takes well under a millisecond. */
const CHECKPOINT_CYCLES = 2 ** 14;
/** Bounds the memory of the checkpoints. Only a person's own formula can come near it. */
const CYCLE_LIMIT = 2 ** 27;

export function execute(
  wasm: CpuExports,
  processor: Processor,
  inputs: Inputs,
): { outcome: Outcome; execution: Execution } {
  const { machine, image } = processor;
  const { extension, code, dataLabels, entries, routines } = processor.firmware!;
  const wordOf = (slot: number): number => (dataLabels[SLOT_AREA] + slot * SLOT_BYTES) / 4;
  const data = processor.firmware!.data.slice();
  for (const { slot, value } of [...constantSlots(processor), ...inputSlots(processor, inputs)]) {
    writeLimbs(value, data, wordOf(slot), machine.words);
  }

  const instructionAt = new Map(entries.map((pc, address) => [pc, image.instructions[address]]));
  const checkpoints = [atReset(data)];
  const cpu = new Cpu(wasm, extension, code, checkpoints[0]);
  const operationStarts: number[] = [];
  const phaseStarts = new Map<string, number>();
  for (let until = CHECKPOINT_CYCLES; !cpu.halted; until += CHECKPOINT_CYCLES) {
    if (until > CYCLE_LIMIT) {
      throw new InputError(
        `The run takes more than ${CYCLE_LIMIT.toLocaleString('en')} cycles, the most that are simulated instruction by instruction. Use a shorter formula or a smaller curve.`,
      );
    }
    for (const { pc, start } of cpu.run(until, routines[0].entry).rows()) {
      const { phase, issues = [] } = instructionAt.get(pc) ?? {};
      if (phase && !phaseStarts.has(phase)) phaseStarts.set(phase, start);
      if (issues.length > 0) operationStarts.push(start);
    }
    checkpoints.push(cpu.snapshot());
  }

  const { cycle: cycles, data: final } = checkpoints.pop()!;
  const bounds = [...phaseStarts.values(), cycles];
  const isSet = (cell: string): boolean => final[dataLabels[cell] / 4] === 1;
  const flags = { infinity: isSet(CELLS.zero), refused: isSet(CELLS.refused) };
  return {
    outcome: {
      result: readResult(processor, flags, (slot) => readLimbs(final, wordOf(slot), machine.words)),
      cycles,
      phases: Object.fromEntries(
        [...phaseStarts].map(([phase, from], i) => [phase, bounds[i + 1] - from]),
      ),
    },
    execution: {
      cycles,
      checkpoints,
      profile: cpu.profile(),
      operationStarts: Uint32Array.from(operationStarts),
    },
  };
}

/** The views draw field operations from the trace, so it must be true to the instructions. */
export function requireAgreement(trace: Trace, { operationStarts, cycles }: Execution): void {
  const traced = [...Array.from(trace.step, (step) => trace.stepStart[step]), trace.cycles];
  const executed = [...operationStarts, cycles];
  const row = traced.findIndex((cycle, i) => cycle !== executed[i]);
  if (row < 0) return;
  throw new CheckError(
    `The instructions reach field operation ${row} in cycle ${executed[row]}, and the timing tables in cycle ${traced[row]}.`,
  );
}
