// How many ports a machine's block RAMs really need. iCE40 has no true dual-port RAM.
import type { Machine } from '../../model';

/**
 * Whether one port of the hardware can serve all of a memory's: the units use only one, and the host
 * is locked out while they work. That takes a core, which holds the scalar and runs by itself. A host
 * that sends each command may use its own port at any time.
 */
export function isSinglePort({ units, ports }: Machine, memory: number): boolean {
  const used = units.flatMap(({ links }) => links.flatMap((link) => link.ports));
  const own = new Set(used.filter((port) => ports[port].memory === memory));
  return own.size === 1 && units.some(({ purpose }) => purpose === 'shifter');
}

/** Whether some block RAM has two ports that may both read, or both write, in one cycle. */
export function needsTrueDualPorts(machine: Machine): boolean {
  return machine.memories.some(
    ({ kind }, memory) => (kind === 'ram' || kind === 'twin') && !isSinglePort(machine, memory),
  );
}
