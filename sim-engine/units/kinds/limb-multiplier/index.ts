// A pipeline that writes to its own port, back to the RAM that it reads, or to both. A copy is a
// product with one.
import { unitName, type Opcode, type Timing } from '../../../model';
import type { RequestingKind } from '../../kind';
import {
  crossingFault,
  inOrder,
  isField25519,
  LIMB_WORD_BITS,
  LIMB_WORDS,
  limbBurst,
  limbReads,
  limbWindow,
} from '../../parts/limbs';

const [OUT, BACK] = [2, 3];
const [STORE, LATENCY] = [47, 55];

function timingOf(opcode: Opcode, outputs: number[]): Timing {
  const reads = limbReads(opcode);
  const writes = outputs.map((link) => limbWindow(link, STORE));
  return {
    opcode,
    latency: LATENCY,
    initiationInterval: 17,
    holds: [...reads, ...writes],
    reads,
    write: writes[0],
    accesses: inOrder([
      ...reads.flatMap((read, i) =>
        i === 0 ? limbBurst(read, 'a') : limbBurst(read, 'b', {}, true),
      ),
      ...writes.flatMap((write) => limbBurst(write, 'result')),
    ]),
    stages: [
      { kind: 'read', name: 'load', from: 0, to: LIMB_WORDS },
      { kind: 'compute', name: 'multiply', from: LIMB_WORDS, to: 23 },
      { kind: 'compute', name: 'carry', from: 23, to: 39 },
      { kind: 'compute', name: 'reduce', from: 39, to: LATENCY },
    ],
  };
}

export const limbMultiplier: RequestingKind = {
  type: 'limb',
  label: 'Limb multiplier',
  purpose: 'multiplier',
  module: 'ls_limb_multiplier',
  suits: isField25519,
  protocol: 'requests',
  word: () => LIMB_WORD_BITS,
  wires: ['a', 'b', 'writes'],
  pipelined: true,
  faultOf: (plan, blueprint) =>
    crossingFault(plan, blueprint) ??
    (plan.writes!.length > 1
      ? `${unitName(plan.id)} has one port to write, beside that of its second operand.`
      : undefined),
  describe: ({ portsOf }) => ({
    method: '15 multiply-accumulators',
    parameters: {},
    links: [
      { id: 'a', ports: portsOf('a') },
      { id: 'b', ports: portsOf('b') },
      { id: 'out', ports: portsOf('writes') },
      { id: 'back', ports: portsOf('b') },
    ],
    timings: [
      timingOf('mul', [OUT]),
      timingOf('mul', [BACK]),
      timingOf('mul', [OUT, BACK]),
      timingOf('copy', [OUT]),
    ],
  }),
  cost: () => ({ luts: [1], flipFlops: [1], dsps: [1], ns: [1] }),
};
