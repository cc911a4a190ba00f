// What is joined to what. The Verilog's multiplexers, their estimated area and the drawn wires all
// come from here.
import { memoise } from '../base';
import type { Machine } from './machine';

export interface LinkEnd {
  unit: number;
  link: number;
}

/** One wire of a link: to a port of a memory, or `from` an earlier unit. */
export interface Connection extends LinkEnd {
  port?: number;
  from?: number;
  /** The operands that come in over it. */
  operands: number[];
  reads: boolean;
  writes: boolean;
}

export interface PortWiring {
  connections: Connection[];
  /** How the host, and so the wiper, uses the port, if it does. */
  host?: 'read' | 'write' | 'both';
}

/** Links that share a port share its wires. Such a group is a net; with several links it is a bus. */
export interface Net {
  ports: number[];
  links: LinkEnd[];
}

export interface Netlist {
  connections: Connection[];
  ports: PortWiring[];
  /** For each unit on wires, the choices of the multiplexer before each operand. */
  operands: Connection[][][];
  nets: Net[];
}

function connectionsOf({ units }: Machine): Connection[] {
  return units.flatMap(({ links, timings }, unit) =>
    links.flatMap(({ ports, from }, link) => {
      const carries = (write: boolean): boolean =>
        timings.some(({ accesses }) =>
          accesses.some((each) => each.link === link && each.write === write),
        );
      const operands = [0, 1].filter((operand) =>
        timings.some(({ reads }) => reads[operand]?.link === link),
      );
      const shared = { unit, link, operands, reads: carries(false), writes: carries(true) };
      return from === undefined
        ? ports.map((port): Connection => ({ ...shared, port }))
        : { ...shared, from };
    }),
  );
}

/** Where each port writes a bank of its own the host writes through all, so that no bank keeps an older word. */
function hostUse({ hostPorts, ports, memories }: Machine, port: number): PortWiring['host'] {
  const { only, memory } = ports[port];
  const use = only ?? (port === hostPorts[0] ? 'both' : 'write');
  return hostPorts.includes(port) || (use === 'write' && memories[memory].kind !== 'ram')
    ? use
    : undefined;
}

function netsIn({ units }: Machine): Net[] {
  let nets: Net[] = [];
  units.forEach(({ links }, unit) => {
    links.forEach(({ ports }, link) => {
      const joined = nets.filter((net) => net.ports.some((port) => ports.includes(port)));
      const merged = {
        ports: [...new Set([...joined.flatMap((net) => net.ports), ...ports])],
        links: [...joined.flatMap((net) => net.links), { unit, link }],
      };
      nets = [...nets.filter((net) => !joined.includes(net)), merged];
    });
  });
  return nets.sort((a, b) => a.ports[0] - b.ports[0]);
}

export const netlistOf = memoise((machine: Machine): Netlist => {
  const connections = connectionsOf(machine);
  return {
    connections,
    ports: machine.ports.map((_, port) => ({
      connections: connections.filter((each) => each.port === port),
      host: hostUse(machine, port),
    })),
    operands: machine.units.map(({ links }, unit) =>
      (links[0].protocol === 'wires' ? [0, 1] : [])
        .map((operand) =>
          connections.filter((each) => each.unit === unit && each.operands.includes(operand)),
        )
        .filter(({ length }) => length > 0),
    ),
    nets: netsIn(machine),
  };
});

export const isBus = (net: Net): boolean => net.links.length > 1;
