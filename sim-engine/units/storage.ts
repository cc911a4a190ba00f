// A blueprint's memories and ports, and which of those the host takes.
import {
  can,
  endsOf,
  memoryName,
  onRegisters,
  portsByMemory,
  writePortsOf,
  type Blueprint,
  type Machine,
  type Memory,
  type Port,
  type Unit,
} from '../model';

export type MemoryPorts = Pick<Machine, 'memories' | 'ports'> & {
  /** A write port of registers is one in every mirror. */
  portsNamed(name: string): number[];
};

export function storageOf(blueprint: Blueprint): MemoryPorts {
  const registers = onRegisters(blueprint);
  const memories = blueprint.memories.map(({ kind }, i): Memory => {
    const name = memoryName(blueprint, i);
    return { id: name === 'Registers' ? 'regs' : name.toLowerCase().replace(' ', ''), name, kind };
  });
  const named = portsByMemory(blueprint).flatMap((own, memory) =>
    [...own, ...writePortsOf(blueprint)].map((name, i): [string, Port] => [
      name,
      registers
        ? { name, memory, only: i < own.length ? 'read' : 'write' }
        : {
            name: 'AB'[i],
            memory,
            ...(memories[memory].kind === 'simple' && { only: i === 0 ? 'read' : 'write' }),
          },
    ]),
  );
  return {
    memories,
    ports: named.map(([, port]) => port),
    portsNamed: (wanted) => named.flatMap(([name], port) => (name === wanted ? port : [])),
  };
}

/** The host keeps off the multipliers' ports, whose paths are the longest, unless all are in one chain. */
function hostOnRegisters(blueprint: Blueprint, units: Unit[]): string[] {
  const taken = blueprint.units
    .filter((_, i) => can(units[i], 'mul') && blueprint.issue !== 'chained')
    .flatMap(endsOf);
  return [portsByMemory(blueprint).flat(), writePortsOf(blueprint)].map(
    (ports) => ports.find((port) => !taken.includes(port)) ?? ports[0],
  );
}

/** The host reads through the first, which is never a twin's. Only port A of a twin writes a plain word. */
function hostOnRams({ memories }: Blueprint, units: Unit[]): number[] {
  const twin = memories.findIndex(({ kind }) => kind === 'twin');
  const rams = [...memories.keys()].sort((i, j) => Number(i === twin) - Number(j === twin));
  const isUsed = (port: number): boolean =>
    units.some(({ links }) => links.some(({ ports }) => ports.includes(port)));
  return rams.flatMap((ram, i) => {
    if (memories[ram].kind !== 'simple') return 2 * ram + Number(twin < 0 && isUsed(2 * ram));
    return i === 0 ? [2 * ram, 2 * ram + 1] : 2 * ram + 1;
  });
}

export function hostPortsOf(blueprint: Blueprint, storage: MemoryPorts, units: Unit[]): number[] {
  return onRegisters(blueprint)
    ? hostOnRegisters(blueprint, units).flatMap(storage.portsNamed)
    : hostOnRams(blueprint, units);
}
