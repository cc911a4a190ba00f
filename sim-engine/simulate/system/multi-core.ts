// When each job passes each point of a multi-core, to the cycle of ladderscope_system.v. The slow
// clock's cycle s is the cores' cycles 2s and 2s + 1, and the first job is accepted in cycle 0.
import type { JobStage, MultiCore, SystemLane, Timeline } from '../../model';
import type { Processor } from '../../designs';
import { constantSlots, inputSlots, outputSlots, type Outcome } from '../core/host';

export const CLOCK_RATIO = 2;

/** Each is a cycle of the cores' clock. */
export interface Passage {
  core: number;
  accepted: number;
  /** The core is busy from `started` up to `done`. */
  started: number;
  done: number;
  /** The divider takes the pair (X, Z), which frees the core. */
  taken: number;
  finished: number;
}

/** When the other clock's side sees, through two flip-flops, a signal that changed for `cycle`. */
const seenBySlow = (cycle: number): number => CLOCK_RATIO * (Math.floor(cycle / CLOCK_RATIO) + 2);
const seenByFast = (cycle: number): number => cycle + 2;

/** `ladders` has each job's cycles on a core. */
export function passagesOf(
  processor: Processor,
  { cores, dividerCycles }: MultiCore,
  ladders: number[],
): Passage[] {
  const { words } = processor.machine;
  const loading =
    words * (constantSlots(processor).length + inputSlots(processor, processor.job).length);
  const unloading = words * outputSlots(processor).length;
  const passages: Passage[] = [];
  ladders.forEach((ladder, job) => {
    const last = passages.at(-1);
    const predecessor = job < cores ? undefined : passages[job - cores];
    const accepted = Math.max(
      last ? seenBySlow(last.started) : 0,
      predecessor ? predecessor.taken + CLOCK_RATIO : 0,
    );
    const started = seenByFast(accepted + CLOCK_RATIO) + loading + 1;
    const done = started + ladder;
    const read = Math.max(done + 1, last ? seenByFast(last.taken + CLOCK_RATIO) : 0);
    const taken = Math.max(seenBySlow(read + unloading + 1), last?.finished ?? 0);
    passages.push({
      core: job % cores,
      accepted,
      started,
      done,
      taken,
      finished: taken + CLOCK_RATIO * dividerCycles,
    });
  });
  return passages;
}

/** The cycles of a job that does not queue: its loading and its division included. */
export function jobLength(
  processor: Processor,
  system: MultiCore,
  ladder: Outcome,
): Omit<Outcome, 'result'> {
  const [{ started, done, finished }] = passagesOf(processor, system, [ladder.cycles]);
  return {
    cycles: finished,
    phases: {
      ...ladder.phases,
      setup: started + ladder.phases.setup,
      affine: ladder.phases.affine + finished - done,
    },
  };
}

export function multiCoreTimeline(
  processor: Processor,
  system: MultiCore,
  ladders: number[],
): Timeline {
  const passages = passagesOf(processor, system, ladders);
  const handover = passages[0].taken - passages[0].done;
  const ready = ({ done, taken }: Passage): number => Math.min(taken, done + handover);
  const cores = Array.from({ length: system.cores }, (_, core): SystemLane => ({
    name: `Core ${core + 1}`,
    kind: 'core',
    intervals: [],
  }));
  const divider: SystemLane = { name: 'Divider', kind: 'divider', intervals: [] };
  passages.forEach((each, job) => {
    const record = ({ intervals }: SystemLane, stage: JobStage, from: number, to: number): void =>
      void (from < to && intervals.push({ from, to, job, stage }));
    const core = cores[each.core];
    record(core, 'transfer', each.accepted, each.started);
    record(core, 'compute', each.started, each.done);
    record(core, 'transfer', each.done, ready(each));
    record(core, 'wait', ready(each), each.taken);
    record(divider, 'divide', each.taken, each.finished);
  });
  return {
    lanes: [...cores, divider],
    jobs: passages.map((each) => ({
      from: each.accepted,
      to: each.finished,
      queued: { from: ready(each), to: each.taken },
    })),
    bottleneck: 'the divider',
  };
}
