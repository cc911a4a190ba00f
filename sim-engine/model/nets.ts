// Links that share a port share its wires. Such a group is a net; with several links it is a bus.
import type { Machine } from './machine';

export interface Net {
  ports: number[];
  links: { unit: number; link: number }[];
}

export function netsOf(machine: Machine): Net[] {
  let nets: Net[] = [];
  machine.units.forEach(({ links }, unit) => {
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

export const isBus = (net: Net): boolean => net.links.length > 1;
