// A port of registers either reads or writes, so a unit that asks for words has a link for each way.
import type { Access, LinkWindow, Port, Timing, Unit } from '../../model';

const [READ, WRITE] = [0, 1];

function split(timing: Timing): Timing {
  const accesses = timing.accesses.map((access) => ({
    ...access,
    link: access.write ? WRITE : READ,
  }));
  const holds = timing.holds.flatMap(({ from, to }) => {
    const within = accesses.filter(({ offset }: Access) => offset >= from && offset < to);
    return [...new Set(within.map(({ link }) => link))].map((link): LinkWindow => ({
      link,
      from,
      to,
    }));
  });
  return {
    ...timing,
    accesses,
    holds,
    // A register is written only as its cycle ends, so an operand must be there at the issue.
    reads: timing.reads.map(({ to }) => ({ link: READ, from: 0, to })),
    write: timing.write && { ...timing.write, link: WRITE },
  };
}

export function splitByDirection(unit: Unit, all: Port[]): Unit {
  const links = (['read', 'write'] as const).map((id) => ({
    ...unit.links[0],
    id,
    ports: unit.links[0].ports.filter((port) => all[port].only === id),
  }));
  return {
    ...unit,
    links: links.filter(({ ports }) => ports.length > 0),
    timings: unit.timings.map(split),
  };
}
