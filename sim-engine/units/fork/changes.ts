// The changes to a blueprint that touch more than one of its parts. None checks its result.
import {
  LIMITS,
  portsByMemory,
  UNIT_TYPES,
  WIRES,
  writePortsOf,
  type Blueprint,
  type UnitFamily,
  type UnitPlan,
} from './blueprint';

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
  if (memories[0].kind === 'registers')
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
    ports.filter((port) => units.some((unit) => WIRES.some((wire) => unit[wire]?.includes(port))));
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
function withOwnPorts(blueprint: Blueprint, operands: number): [Blueprint, Partial<UnitPlan>] {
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
    { a: [a], b: b === undefined ? b : [b], writes: [`W${last}`] },
  ];
}

/**
 * It is wired like the last of its type, and goes after the last of its kind. A word-serial
 * multiplier holds its port throughout, so it takes a free one if there is one.
 */
export function addUnit(family: UnitFamily, blueprint: Blueprint, type: string): Blueprint {
  const { units } = blueprint;
  const { kind, prefixes, wires, settings } = UNIT_TYPES[family][type];
  const ids = Array.from({ length: LIMITS.units + 2 }, (_, i) => `${prefixes[0]}${i || ''}`);
  const kin = units.filter(({ id }) => ids.includes(id));
  const id = ids
    .slice(kin.length && kin.length + 1)
    .concat(ids)
    .find((each) => !kin.some((unit) => unit.id === each))!;
  const twin = units.findLast((unit) => unit.type === type);
  const pairs = family === 'commanded' && kind === 'multiplier';
  const free = ids.findIndex((_, i) => i > 0 && !units.some(({ field }) => field === i));
  const [grown, wiring] =
    family === 'wired' && type !== 'shifter'
      ? withOwnPorts(blueprint, wires.length - 1)
      : [
          blueprint,
          twin ?? Object.fromEntries(wires.map((wire) => [wire, units[0]?.[wire] ?? []])),
        ];
  const vacant = portsByMemory(blueprint)
    .flat()
    .find((port) => !units.some(({ ports }) => ports?.includes(port)));
  const unit = {
    ...wiring,
    ...(type === 'montgomery' && vacant && { ports: [vacant] }),
    id,
    type,
    field: family === 'commanded' && !pairs ? (units[0]?.field ?? 1) : free,
    taps: settings.includes('taps') ? [1, 2, 4] : undefined,
  };
  const before = units.findLastIndex((each) => UNIT_TYPES[family][each.type].kind === kind);
  const at = before < 0 && kind !== 'multiplier' ? units.length : before + 1;
  return {
    ...grown,
    issue: pairs && twin ? 'paired' : grown.issue,
    units: grown.units.toSpliced(at, 0, unit),
  };
}
