// A processor as a slow unit: each field operation is a routine of a known length.
import { hasResult, type Opcode } from '../model/formula';
import type { Access, Role, Timing, Unit } from '../model/machine';

/** Of a routine's memory traffic this has only the least: each operand in, and the result out. */
function routine(opcode: Opcode, latency: number, words: number): Timing {
  const roles: Role[] = opcode === 'mul' || opcode === 'add' ? ['a', 'b'] : ['a'];
  const burst = (role: Role, from: number): Access[] =>
    Array.from({ length: words }, (_, word) => ({
      offset: from + word,
      link: 0,
      role,
      word,
      write: role === 'result',
    }));
  const whole = { link: 0, from: 0, to: latency };
  const write = hasResult(opcode) ? { link: 0, from: latency - words, to: latency } : undefined;
  return {
    opcode,
    latency,
    initiationInterval: latency,
    holds: words > 0 ? [whole] : [],
    reads: roles.map(() => ({ ...whole, to: write?.from ?? latency })),
    write,
    accesses: [
      ...roles.flatMap((role, i) => burst(role, i * words)),
      ...(write ? burst('result', write.from) : []),
    ],
    stages: [{ kind: 'compute', from: 0, to: latency }],
  };
}

/** `words` is how many words of an element pass through `port`: none, if the port is not its own memory's. */
export function softwareUnit(
  name: string,
  method: string,
  costs: Partial<Record<Opcode, number>>,
  port: number,
  words: number,
): Unit {
  return {
    id: 'cpu',
    name,
    kind: 'host',
    method,
    links: [{ id: 'mem', ports: [port] }],
    timings: Object.entries(costs).map(([opcode, latency]) =>
      routine(opcode as Opcode, latency, words),
    ),
    rtl: { module: '', parameters: {} },
  };
}
