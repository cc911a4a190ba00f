// For units that take a whole element in one access. An access lasts two cycles: the address is set
// up in the first, and the RAM is strobed in the second.
import {
  hasResult,
  type Access,
  type LinkWindow,
  type Opcode,
  type Role,
  type Stage,
  type Timing,
} from '../../model';

const transfer = (from: number): LinkWindow => ({ link: 0, from, to: from + 2 });

function strobe({ from }: LinkWindow, role: Role): Access {
  return { offset: from + 1, link: 0, role, word: 0, write: role === 'result', setup: 1 };
}

export function busTiming(
  opcode: Opcode,
  operands: number,
  computeCycles: number,
  shared = false,
  hold = 0,
): Timing {
  const reads = Array.from({ length: operands }, (_, i) => ({ ...transfer(2 * i), shared }));
  const loaded = 2 * operands;
  const write = hasResult(opcode) ? transfer(loaded + computeCycles + hold) : undefined;
  const latency = write?.to ?? loaded + computeCycles;
  const stages: Stage[] = [
    { kind: 'read', from: 0, to: loaded },
    { kind: 'compute', from: loaded, to: loaded + computeCycles },
    { kind: 'hold', from: loaded + computeCycles, to: loaded + computeCycles + hold },
    { kind: 'write', from: loaded + computeCycles + hold, to: latency },
  ];
  return {
    opcode,
    latency,
    initiationInterval: latency,
    holds: write ? [...reads, write] : reads,
    reads,
    write,
    accesses: [
      ...reads.map((read, i) => strobe(read, i === 0 ? 'a' : 'b')),
      ...(write ? [strobe(write, 'result')] : []),
    ],
    stages: stages.filter(({ from, to }) => from < to),
  };
}
