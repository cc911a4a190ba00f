import type { Stage, Timing, Unit } from '../../model';
import { burst } from '../parts/word-access';

function stage(timing: Timing, words: number): Timing {
  const reads = timing.reads.map((_, i) => ({ link: 0, from: i * words, to: (i + 1) * words }));
  const loaded = reads.length * words;
  const computed = loaded + timing.latency;
  const write = timing.write && { link: 0, from: computed, to: computed + words };
  const inside = timing.stages.map(({ kind, from, to }): Stage => ({
    kind: kind === 'idle' ? kind : 'compute',
    from: loaded + from,
    to: loaded + to,
  }));
  const latency = write?.to ?? computed;
  return {
    opcode: timing.opcode,
    latency,
    initiationInterval: latency,
    holds: [{ link: 0, from: 0, to: loaded }, ...(write ? [write] : [])],
    reads,
    write,
    accesses: [
      ...reads.flatMap(({ from }, i) => burst(from, i === 0 ? 'a' : 'b', words)),
      ...(write ? burst(write.from, 'result', words) : []),
    ],
    stages: [
      { kind: 'read', from: 0, to: loaded },
      ...inside,
      ...(write ? [{ kind: 'write' as const, from: write.from, to: write.to }] : []),
    ],
  };
}

/**
 * Puts a word-serial unit behind two operand registers and a result register, which are filled and
 * emptied in `words` transfers each. The port is then free for other units while this one computes.
 */
export function buffered(unit: Unit, words: number): Unit {
  const computeCycles = unit.timings.find((timing) => timing.write)!.latency;
  return {
    ...unit,
    links: [{ ...unit.links[0], buffer: { computeCycles } }],
    timings: unit.timings.map((timing) => stage(timing, words)),
  };
}
