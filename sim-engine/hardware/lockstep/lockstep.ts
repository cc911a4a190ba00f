// Holds a model to the simulator's trace: the cycle of every issue, and the cycle, port,
// address and value of every word that moves.
import { sameResult, toHex } from '../../math';
import type { Inputs } from '../../model';
import type { Outcome, Run } from '../../simulate';
import { differenceAt, type Difference } from './difference';
import { expectedFrames, firstDifference } from './expected';
import type { RtlCore } from './rtl-core';

export interface LockstepVerdict {
  /** What was compared and found equal. */
  cycles: number;
  accesses: number;
  difference?: Difference;
}

/** Yields the fraction checked so far, so that a caller can show progress or stop. */
export function* lockstep(
  rtl: RtlCore,
  run: Run,
  inputs: Inputs,
  simulated: Outcome,
): Generator<number, LockstepVerdict> {
  const { machine } = run.processor;
  const chunks = rtl.run(inputs);
  let accesses = 0;
  const differs = (difference: Difference): LockstepVerdict => ({
    cycles: difference.cycle,
    accesses,
    difference,
  });
  let next = chunks.next();
  for (; !next.done; next = chunks.next()) {
    const { from, cycles, frames } = next.value;
    const expected = expectedFrames(run, rtl.frame, from, cycles);
    const index = firstDifference(frames, expected);
    if (index >= 0)
      return differs(differenceAt(machine, rtl.frame, from, index, [expected.frames, frames]));
    accesses += expected.accesses;
    yield (from + cycles) / run.cycles;
  }
  const { cycles, result } = next.value;
  if (cycles < run.cycles)
    return differs({ cycle: cycles, signal: 'busy_o', simulator: '1', rtl: '0' });
  if (sameResult(result, simulated.result)) return { cycles, accesses };
  const [simulator, found] = [simulated.result, result].map((each) =>
    JSON.stringify(each, (_, value) =>
      typeof value === 'bigint' ? toHex(value, machine.field.bits) : value,
    ),
  );
  const flag = (['refused', 'infinity'] as const).find((each) =>
    [result, simulated.result].includes(each),
  );
  const signal = flag ? `${flag}_o` : 'host_rdata_o';
  return differs({ cycle: cycles, signal, simulator, rtl: found });
}
