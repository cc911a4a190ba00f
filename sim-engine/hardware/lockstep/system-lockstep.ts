// Holds the model of a multi-core to the simulator over a whole stream: in every cycle the handshakes
// and which cores are busy, every result, and everything that the first core does.
import { writeLimbs, type Job, type Point } from '../../math';
import type { MultiCore } from '../../model';
import type { Processor } from '../../designs';
import { CLOCK_RATIO, passagesOf, Run, streamOf, type Core } from '../../simulate';
import { differenceAt } from './difference';
import { expectedFrames, firstDifference, WHOLE_WORD } from './expected';
import type { LockstepVerdict } from './lockstep';
import type { RtlSystem } from './rtl-system';

/** Yields the fraction that has been checked. */
export function* systemLockstep(
  rtl: RtlSystem,
  core: Core,
  processor: Processor,
  system: MultiCore,
  first: Job,
): Generator<number, LockstepVerdict> {
  const jobs = streamOf(processor, first, system.jobs);
  const ladders = jobs.map((job) => core.runAlone(processor, job));
  const passages = passagesOf(
    processor,
    system,
    ladders.map(({ cycles }) => cycles),
  );
  const total = passages.at(-1)!.finished;
  const bus = rtl.pins.frame;
  const { words, signals } = bus;
  let watched: { job: number; run: Run } | undefined;
  let accesses = 0;

  for (const { from, cycles, frames } of rtl.stream(jobs, 2 * total)) {
    const expected = new Uint32Array(frames.length);
    const cares = new Int8Array(frames.length);
    /** The offset of each of this chunk's frames from cycle `begin` up to `end`. */
    const each = (begin: number, end: number, visit: (frame: number) => void): void => {
      for (let cycle = Math.max(begin, from); cycle < Math.min(end, from + cycles); cycle++)
        visit((cycle - from) * words);
    };
    const always = [
      signals.job_send,
      signals.cores_busy,
      signals.pair_taken,
      signals.result_valid_o,
    ];
    each(from, Infinity, (frame) => always.forEach(({ at }) => (cares[frame + at] = WHOLE_WORD)));
    passages.forEach(({ core: number, accepted, started, done, taken, finished }, job) => {
      const [begin, end] = [Math.max(started, from), Math.min(done, from + cycles)];
      if (number === 0 && begin < end) {
        if (watched?.job !== job)
          watched = { job, run: new Run(processor, core.trace(processor, jobs[job]).trace) };
        const inside = expectedFrames(watched.run, bus, begin - started, end - begin);
        inside.cares.forEach((care, i) => {
          if (care)
            [cares[(begin - from) * words + i], expected[(begin - from) * words + i]] = [
              care,
              inside.frames[i],
            ];
        });
        accesses += inside.accesses;
      }
      each(started, done, (frame) => (expected[frame + signals.cores_busy.at] |= 1 << number));
      each(
        accepted,
        accepted + CLOCK_RATIO,
        (frame) => (expected[frame + signals.job_send.at] = 1),
      );
      each(taken, taken + CLOCK_RATIO, (frame) => (expected[frame + signals.pair_taken.at] = 1));
      each(finished, finished + CLOCK_RATIO, (frame) => {
        const { at, words: count } = signals.result_o;
        expected[frame + signals.result_valid_o.at] = 1;
        writeLimbs(
          (core.complete(processor, ladders[job]).result as Point).x,
          expected,
          frame + at,
          count,
        );
        cares.fill(WHOLE_WORD, frame + at, frame + at + count);
      });
    });
    const index = firstDifference(frames, { frames: expected, cares });
    if (index >= 0) {
      const difference = differenceAt(processor.machine, bus, from, index, [expected, frames]);
      return { cycles: difference.cycle, accesses, difference };
    }
    yield from / total;
  }
  return { cycles: total, accesses };
}
