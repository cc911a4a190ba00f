// The changes to a blueprint that touch more than one of its parts. None checks its result.
import {
  endsOf,
  LIMITS,
  memoryOf,
  onRegisters,
  portsByMemory,
  WIRES,
  writePortsOf,
  type Blueprint,
  type Machine,
  type UnitPlan,
  type Wire,
} from '../model';
import { kindOf, prefixesOf, wiresOf } from './catalogue';
import type { UnitKind } from './kind';

/** Renames the far end of every wire; an end that gets no name is cut. */
function rewire(blueprint: Blueprint, rename: (end: string) => string | undefined): Blueprint {
  const units = blueprint.units.map((unit) => ({
    ...unit,
    ...Object.fromEntries(
      WIRES.flatMap((wire) =>
        unit[wire] ? [[wire, unit[wire].flatMap((end) => rename(end) ?? [])]] : [],
      ),
    ),
  }));
  return { ...blueprint, units };
}

/** Ports are numbered through, so those of later memories move. `was` gives each memory's old place. */
function withMemories(
  before: Blueprint,
  memories: Blueprint['memories'],
  was = (i: number): number => i,
): Blueprint {
  const after = { ...before, memories };
  const old = portsByMemory(before);
  const moves = new Map(
    portsByMemory(after).flatMap((ports, i) => ports.map((port, j) => [old[was(i)]?.[j], port])),
  );
  return rewire(after, (end) => (old.flat().includes(end) ? moves.get(end) : end));
}

/** A new RAM is joined to the first adder, so that values can reach it. */
export function addMemory(blueprint: Blueprint): Blueprint {
  const { memories, units } = blueprint;
  if (onRegisters(blueprint))
    return withMemories(blueprint, [...memories, { kind: 'registers', reads: 1 }]);
  const adder = units.find(({ type, ports }) => type === 'adder' && ports);
  return {
    ...blueprint,
    memories: [...memories, { kind: 'ram' }],
    units: units.map((unit) =>
      unit === adder ? { ...unit, ports: [...unit.ports!, `${memories.length + 1}B`] } : unit,
    ),
  };
}

export function removeMemory(blueprint: Blueprint, index: number): Blueprint {
  return withMemories(blueprint, blueprint.memories.toSpliced(index, 1), (i) =>
    i < index ? i : i + 1,
  );
}

export function withReads(blueprint: Blueprint, index: number, reads: number): Blueprint {
  return withMemories(blueprint, blueprint.memories.with(index, { kind: 'registers', reads }));
}

export function withWritePorts(blueprint: Blueprint, writePorts: number): Blueprint {
  const lost = writePortsOf(blueprint).slice(writePorts);
  return rewire({ ...blueprint, writePorts }, (end) => (lost.includes(end) ? undefined : end));
}

/** Register ports that only it used go with it. */
export function removeUnit(blueprint: Blueprint, id: string): Blueprint {
  const units = blueprint.units.filter((unit) => unit.id !== id);
  const rest = rewire({ ...blueprint, units }, (end) => (end === id ? undefined : end));
  if (rest.writePorts === undefined) return rest;
  const used = (ports: string[]): string[] =>
    ports.filter((port) => units.some((unit) => endsOf(unit).includes(port)));
  const [banks, writes] = [
    portsByMemory(rest)
      .map(used)
      .filter(({ length }) => length),
    used(writePortsOf(rest)),
  ];
  if (banks.length === 0 || writes.length === 0) return rest;
  const renumber = (end: string): string =>
    banks.flat().includes(end)
      ? `R${banks.flat().indexOf(end) + 1}`
      : writes.includes(end)
        ? `W${writes.indexOf(end) + 1}`
        : end;
  const memories = banks.map(({ length }) => ({ kind: 'registers' as const, reads: length }));
  return rewire({ ...rest, memories, writePorts: writes.length }, renumber);
}

/** A unit on registers gets ports of its own, as far as the limits allow. */
function withOwnPorts(blueprint: Blueprint, wires: Wire[]): [Blueprint, Partial<UnitPlan>] {
  const operands = wires.includes('b') ? 2 : 1;
  const { memories, writePorts = 0 } = blueprint;
  const reads = memories.at(-1)!.reads! + operands;
  const grown =
    reads <= LIMITS.reads
      ? withReads(blueprint, memories.length - 1, reads)
      : withMemories(blueprint, [...memories, { kind: 'registers', reads: operands }]);
  const [a, b] = portsByMemory(grown).flat().slice(-operands);
  const last = Math.min(writePorts + 1, LIMITS.writePorts);
  return [
    { ...grown, writePorts: last },
    wires.includes('ports')
      ? { ports: [a, `W${last}`] }
      : { a: [a], b: b === undefined ? b : [b], writes: [`W${last}`] },
  ];
}

/**
 * On RAMs it is wired like the last of its sort. A multiplier takes a free port if there is one, unless
 * it must share its partner's; with `ports` of its own, an adder reaches every RAM.
 */
function sharedPorts(blueprint: Blueprint, kind: UnitKind, wires: Wire[]): Partial<UnitPlan> {
  const { units } = blueprint;
  const alike = units.filter((unit) => wires.every((wire) => unit[wire]));
  const twin = alike.findLast(({ type }) => type === kind.type);
  const rams = portsByMemory(blueprint);
  const isVacant = (port: string): boolean => !units.some((unit) => endsOf(unit).includes(port));
  const vacant = rams.flat().find(isVacant);
  // A unit that streams its operands holds its port throughout.
  const streams = kind.protocol === 'requests' && kind.word === 'design';
  if (streams && kind.purpose === 'multiplier' && vacant) return { ...twin, ports: [vacant] };
  if (twin) return twin;
  if (streams && kind.purpose === 'adder') return { ports: rams.map(([, b]) => b) };
  return Object.fromEntries(wires.map((wire) => [wire, alike[0]?.[wire] ?? []]));
}

/** It goes after the last unit of its purpose. Under a host's commands, a second multiplier makes a pair. */
export function addUnit(
  blueprint: Blueprint,
  kind: UnitKind,
  { field, host }: Pick<Machine, 'field' | 'host'>,
): Blueprint {
  const { units } = blueprint;
  const ids = Array.from(
    { length: LIMITS.units + 2 },
    (_, i) => `${prefixesOf(kind)[0]}${i || ''}`,
  );
  const kin = units.filter(({ id }) => ids.includes(id));
  const id = ids
    .slice(kin.length && kin.length + 1)
    .concat(ids)
    .find((each) => !kin.some((unit) => unit.id === each))!;
  const multiplies = kind.purpose === 'multiplier';
  const before = units.findLastIndex(
    (each) => kindOf(each, blueprint, field)?.purpose === kind.purpose,
  );
  const pairs = host && multiplies && before >= 0;
  const free = ids.findIndex((_, i) => i > 0 && !units.some((unit) => unit.field === i));
  const wires = wiresOf(kind, blueprint);
  const [grown, wiring] =
    onRegisters(blueprint) && kind.purpose !== 'shifter'
      ? withOwnPorts(blueprint, wires)
      : [blueprint, sharedPorts(blueprint, kind, wires)];
  const lists = Object.entries(kind.settings ?? {}).filter(([, { list }]) => list);
  const unit = {
    ...Object.fromEntries(lists.map(([name, { usual }]) => [name, usual(field)])),
    ...wiring,
    id,
    type: kind.type,
    field: host && !pairs ? (units[0]?.field ?? 1) : free,
  };
  const at = before < 0 && !multiplies ? units.length : before + 1;
  return {
    ...grown,
    issue: pairs ? 'paired' : grown.issue,
    units: grown.units.toSpliced(at, 0, unit),
  };
}

/** Another kind in a unit's place, on the same ports if it takes the same wires. */
export function replaceUnit(
  blueprint: Blueprint,
  id: string,
  kind: UnitKind,
  machine: Pick<Machine, 'field' | 'host'>,
): Blueprint {
  const at = blueprint.units.findIndex((unit) => unit.id === id);
  const old = blueprint.units[at];
  const wires = wiresOf(kind, blueprint);
  const [reads, writes] = [
    [...(old.reads ?? []), ...(old.a ?? []), ...(old.ports ?? [])],
    [...(old.writes ?? []), ...(old.ports ?? [])],
  ];
  if (!wires.every((wire) => old[wire]) && onRegisters(blueprint))
    return addUnit(removeUnit(blueprint, id), kind, machine);
  const ends = (wire: Wire): string[] =>
    old[wire] ?? (wire === 'ports' ? [...new Set([...reads, ...writes])] : []);
  const unit = {
    id,
    type: kind.type,
    field: old.field,
    ...Object.fromEntries(wires.map((wire) => [wire, ends(wire)])),
  };
  return { ...blueprint, units: blueprint.units.with(at, unit) };
}

/** A wire's ends with one more. A new port takes the place of one that it could not stand beside. */
export function joined(blueprint: Blueprint, unit: UnitPlan, wire: Wire, end: string): string[] {
  const memory = (port: string): number => memoryOf(blueprint, port);
  const clashes = (other: string): boolean => {
    const bothPorts = memory(end) >= 0 && memory(other) >= 0;
    if (['reads', 'a', 'b'].includes(wire) || unit.type === 'shifter') return bothPorts;
    if (wire === 'writes')
      return (
        bothPorts &&
        (memory(end) !== memory(other) || blueprint.memories[memory(end)].kind !== 'twin')
      );
    if (onRegisters(blueprint)) return memory(end) < 0 === memory(other) < 0;
    return !!blueprint.busBits || memory(end) === memory(other);
  };
  return [...(unit[wire] ?? []).filter((other) => !clashes(other)), end];
}
