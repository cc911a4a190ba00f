// A processor that keeps every value in its own memory. It is a slow unit: each field operation is a
// routine of a known length.

import {
  hasResult,
  type Link,
  type Memory,
  type Opcode,
  type Role,
  type Timing,
  type Unit,
} from '../../model';
import { burst } from '../parts/word-access';
import { besideHost, type Controller } from './controller';
import { BUS_BITS, type HostBus } from './driver';

/** Of a routine's memory traffic this has only the least: each operand in, and the result out. */
function routine(opcode: Opcode, latency: number, words: number): Timing {
  const roles: Role[] = opcode === 'mul' || opcode === 'add' ? ['a', 'b'] : ['a'];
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
      ...roles.flatMap((role, i) => burst(i * words, role, words)),
      ...(write ? burst(write.from, 'result', words) : []),
    ],
    stages: [{ kind: 'compute', from: 0, to: latency }],
  };
}

/** `words` is how many words of an element pass through its port: none, if the memory is not its own. */
export function routines(costs: Partial<Record<Opcode, number>>, words: number): Timing[] {
  return Object.entries(costs).map(([opcode, latency]) =>
    routine(opcode as Opcode, latency, words),
  );
}

export function softwareUnit(name: string, method: string, timings: Timing[]): Unit {
  const links: Link[] = [{ id: 'mem', ports: [0], protocol: 'requests', wordBits: BUS_BITS }];
  return {
    id: 'cpu',
    name,
    purpose: 'host',
    method,
    links,
    timings,
    rtl: { module: '', parameters: {} },
  };
}

/** Where its bus meets its memory. */
export const PERIPHERAL_PORT = 1;

/** `port` names its own way to `memory`. Any units of the blueprint are on its `bus`. */
export function processorController(
  cpu: Unit,
  memory: Omit<Memory, 'kind'>,
  port: string,
  bus?: HostBus,
): Controller {
  return {
    does: cpu.timings.map(({ opcode }) => opcode),
    bus,
    drive: (datapath) => ({
      ...datapath,
      memories: [{ ...memory, kind: 'software' }],
      ports: [port, ...(bus ? ['APB'] : [])].map((name) => ({ name, memory: 0 })),
      hostPorts: [0],
      units: [cpu, ...datapath.units],
      sequencer: { ...datapath.sequencer, fields: besideHost(datapath) },
      host: bus ? { peripheral: { kind: 'multipliers' }, wait: bus.wait } : {},
    }),
  };
}
