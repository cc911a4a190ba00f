// Which kind a blueprint means, and what each kind can be given there.
import type { Field } from '../math';
import {
  onRegisters,
  portsByMemory,
  writePortsOf,
  type Blueprint,
  type UnitPlan,
  type Wire,
} from '../model';
import type { UnitKind } from './kind';
import * as registry from './kinds';

export const UNIT_KINDS: UnitKind[] = Object.values(registry).sort((a, b) =>
  a.label.localeCompare(b.label, 'en'),
);

const PREFIXES: Record<string, string> = { multiplier: 'mul', squarer: 'sqr', adder: 'add' };

export const prefixesOf = ({ prefixes, purpose }: UnitKind): string[] =>
  prefixes ?? [PREFIXES[purpose] ?? purpose];

/** On a RAM, a link makes the requests for a module that is on wires. */
export function wiresOf(kind: UnitKind, blueprint: Blueprint): Wire[] {
  return kind.protocol === 'wires' && !onRegisters(blueprint)
    ? ['ports']
    : (kind.wires ?? ['ports']);
}

/** A unit with no `ports` to name is on a processor's bus, and one with several links needs block RAMs. */
function canStand(kind: UnitKind, blueprint: Blueprint): boolean {
  if ((kind.wires?.length === 0) !== (blueprint.memories.length === 0)) return false;
  return kind.protocol === 'wires' || !kind.wires || !onRegisters(blueprint);
}

const candidates = (blueprint: Blueprint, field: Field): UnitKind[] =>
  UNIT_KINDS.filter((kind) => kind.suits(field) && canStand(kind, blueprint));

/** Of the kinds that share a type, it is the one whose module is made for the wires that the plan names. */
export function kindOf(
  plan: Pick<UnitPlan, 'type' | 'ports'>,
  blueprint: Blueprint,
  field: Field,
): UnitKind | undefined {
  const named = candidates(blueprint, field).filter(({ type }) => type === plan.type);
  return named.find(({ wires }) => !wires === !!plan.ports) ?? named[0];
}

/** What can be added to a machine. Where two kinds share a type and a field, a memory suits one better. */
export function kindsFor(blueprint: Blueprint, field: Field): UnitKind[] {
  // A unit on `ports` reads and writes through one of them, which no port of a simple RAM allows.
  const { memories } = blueprint;
  const isOneWay = memories.length > 0 && memories.every(({ kind }) => kind === 'simple');
  const all = candidates(blueprint, field).filter(
    (kind) =>
      !isOneWay || kind.purpose === 'shifter' || !wiresOf(kind, blueprint).includes('ports'),
  );
  const isNative = ({ protocol }: UnitKind): boolean =>
    (protocol === 'wires') === onRegisters(blueprint);
  return all.filter(
    (kind) => isNative(kind) || !all.some((other) => other.type === kind.type && isNative(other)),
  );
}

/** Whether it can wait after each operation: nothing else may be in flight, nor a host see it end sooner. */
export function canIdle(kind: UnitKind, blueprint: Blueprint): boolean {
  if (kind.purpose === 'shifter') return false;
  return kind.protocol === 'wires' ? !onRegisters(blueprint) : !kind.pipelined;
}

/** What one of a unit's wires may be joined to. */
export function choicesFor(blueprint: Blueprint, unit: UnitPlan, wire: Wire): string[] {
  const [ports, writes] = [portsByMemory(blueprint).flat(), writePortsOf(blueprint)];
  if (!onRegisters(blueprint)) return ports;
  if (wire === 'writes') return writes;
  if (wire === 'ports') return [...ports, ...writes];
  const yields = ({ writes }: UnitPlan): boolean => writes !== undefined;
  const earlier = blueprint.units.slice(0, blueprint.units.indexOf(unit)).filter(yields);
  return [
    ...ports,
    ...(blueprint.issue === 'chained' && yields(unit) ? earlier.map(({ id }) => id) : []),
  ];
}
