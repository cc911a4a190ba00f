// Writes the sum through one port of a twin RAM and the sum less p through the other, two cycles
// behind its reads.
import { memoryOf, unitName, type Opcode, type Timing } from '../../../model';
import type { RequestingKind } from '../../kind';
import {
  crossingFault,
  inOrder,
  isField25519,
  LIMB_WORD_BITS,
  limbBurst,
  limbReads,
  limbWindow,
} from '../../parts/limbs';

function timingOf(opcode: Opcode): Timing {
  const [plain, corrected] = [2, 3].map((link) => limbWindow(link, 2));
  const reads = limbReads(opcode);
  const operands = reads.flatMap((read, i) => limbBurst(read, i === 0 ? 'a' : 'b'));
  const stages: Timing['stages'] = [{ kind: 'compute', from: 0, to: plain.to }];
  const times = { latency: plain.to, initiationInterval: plain.to };
  if (opcode === 'test')
    return { opcode, ...times, holds: reads, reads, accesses: operands, stages };
  return {
    opcode,
    ...times,
    holds: [...reads, plain, corrected],
    reads,
    write: plain,
    accesses: inOrder([
      ...operands,
      ...limbBurst(plain, 'result', { candidate: 'plain' }),
      ...limbBurst(corrected, 'result', { candidate: 'corrected' }),
    ]),
    stages,
  };
}

export const twinAdder: RequestingKind = {
  type: 'adder',
  label: 'Twin adder',
  purpose: 'adder',
  module: 'ls_twin_adder',
  suits: isField25519,
  protocol: 'requests',
  word: () => LIMB_WORD_BITS,
  wires: ['a', 'b', 'writes'],
  faultOf(plan, blueprint) {
    const twins = plan.writes!.filter(
      (port) => blueprint.memories[memoryOf(blueprint, port)].kind === 'twin',
    );
    return twins.length === 2 && plan.writes!.length === 2
      ? crossingFault(plan, blueprint)
      : `${unitName(plan.id)} stores both candidates of a sum, so it writes through both ports of a twin RAM.`;
  },
  describe: ({ portsOf }) => ({
    method: 'the sum beside the reduced sum',
    parameters: {},
    links: [
      { id: 'a', ports: portsOf('a') },
      { id: 'b', ports: portsOf('b') },
      { id: 'plain', ports: portsOf('writes').slice(0, 1) },
      { id: 'corrected', ports: portsOf('writes').slice(1) },
    ],
    timings: (['add', 'sub', 'copy', 'test'] as const).map(timingOf),
  }),
  cost: () => ({ luts: [1], flipFlops: [1], ns: [1] }),
};
