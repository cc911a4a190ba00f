// From a blueprint to a machine.
import { buffered } from '../buffered';
import {
  directUnits,
  mirroredRegisters,
  parallelKaratsuba,
  squarerCascade,
  threeCycleKaratsuba,
  wideShifter,
  wiredSquarer,
  xorGates,
  type Block,
} from '../direct';
import { binaryAdder, binarySquarer, digitSerialMultiplier } from '../full-width';
import { limbMultiplier, twinAdder, type Ports } from '../limbs';
import { dualPortMemories, type Machine, type Unit } from '../../model/machine';
import { scalarShifter } from '../shifter';
import { modularAdder, montgomeryMultiplier, reservedSlots } from '../word-serial';
import {
  portsByMemory,
  unitName,
  writePortsOf,
  type Blueprint,
  type UnitFamily,
  type UnitPlan,
} from './blueprint';
import { checkBlueprint } from './rules';

/** What a fork keeps of its design. `digit` is the width that the multipliers work in. */
export interface Heritage {
  family: UnitFamily;
  paper: Machine;
  digit?: number;
}

type Datapath = Pick<Machine, 'memories' | 'ports' | 'hostPorts' | 'units'> & Partial<Machine>;

/** The unit waits after each operation, as ours do where a paper states a longer latency. */
function idling(unit: Unit, idle = 0): Unit {
  if (idle === 0) return unit;
  const timings = unit.timings.map((timing) => ({
    ...timing,
    latency: timing.latency + idle,
    initiationInterval: timing.initiationInterval + idle,
    stages: [
      ...timing.stages,
      { kind: 'idle' as const, from: timing.latency, to: timing.latency + idle },
    ],
  }));
  return { ...unit, timings };
}

function ramPorts(blueprint: Blueprint): (names?: string[]) => number[] {
  const all = portsByMemory(blueprint).flat();
  return (names = []) => names.map((name) => all.indexOf(name)).sort((a, b) => a - b);
}

/** The host takes port B of each RAM, or A if no unit has. */
function onRams(blueprint: Blueprint, units: Unit[]): Datapath {
  const used = units.flatMap(({ links }) => links.flatMap(({ ports }) => ports));
  const hostPorts = blueprint.memories.map((_, ram) => 2 * ram + Number(used.includes(2 * ram)));
  return { ...dualPortMemories(blueprint.memories.length), hostPorts, units };
}

function wordSerial(blueprint: Blueprint, { paper, digit: digitBits = 0 }: Heritage): Datapath {
  const { field, shifter } = paper;
  const { busBits } = blueprint;
  const wordBits = busBits ?? digitBits;
  const [digits, words] = [digitBits, wordBits].map((bits) => Math.ceil(field.bits / bits));
  const portsOf = ramPorts(blueprint);
  // Multipliers that share a RAM each need a slot of their own for the running sum.
  const sums: Set<number>[] = [];
  const sumFor = (ports: number[]): number => {
    const rams = ports.map((port) => port >> 1);
    const free = [...sums, new Set()].findIndex((taken) => !rams.some((ram) => taken.has(ram)));
    sums[free] = new Set([...(sums[free] ?? []), ...rams]);
    return free;
  };
  const units = blueprint.units.map(({ id, type, idle, ports: names }) => {
    const ports = portsOf(names);
    if (type === 'shifter') return scalarShifter({ wordBits, words, shifter }, ports);
    const spec = { id, name: unitName(id), wordBits: digitBits, words: digits, ports };
    const unit =
      type === 'adder'
        ? modularAdder(spec)
        : montgomeryMultiplier(spec, 2 + sumFor(ports), idle ?? 0);
    const staged = busBits ? buffered(unit, digitBits, digits, words) : unit;
    return type === 'adder' ? idling(staged, idle) : staged;
  });
  const reserved = reservedSlots(field, digitBits, busBits ? 0 : sums.length);
  return { ...onRams(blueprint, units), wordBits, words, reserved };
}

function fullWidth(blueprint: Blueprint, { family, paper, digit: usual }: Heritage): Datapath {
  const portsOf = ramPorts(blueprint);
  const options = { listens: blueprint.issue === 'paired', holds: family === 'bus' };
  const units = blueprint.units.map(({ id, type, idle, digit = usual!, ports }) => {
    const spec = { id, name: unitName(id), field: paper.field, ports: portsOf(ports) };
    if (type === 'shifter') return scalarShifter(paper, spec.ports);
    if (type === 'digit-serial') return idling(digitSerialMultiplier(spec, digit, options), idle);
    return idling(type === 'adder' ? binaryAdder(spec) : binarySquarer(spec), idle);
  });
  return onRams(blueprint, units);
}

function wired(blueprint: Blueprint, { paper: { field, shifter } }: Heritage): Datapath {
  const [banks, writeNames] = [portsByMemory(blueprint), writePortsOf(blueprint)];
  const { memories, ports, reads, writes } = mirroredRegisters(
    banks.map((names, i) => ({
      ...(banks.length > 1
        ? { id: `m${i + 1}`, name: `M${i + 1}` }
        : { id: 'regs', name: 'Registers' }),
      reads: names,
    })),
    writeNames,
  );
  const blocks: Record<string, (unit: UnitPlan) => Block> = {
    parallel: () => parallelKaratsuba(field),
    'three-cycle': () => threeCycleKaratsuba(field),
    squarer: () => wiredSquarer(field),
    cascade: ({ taps }) => squarerCascade(field, taps!),
    xor: () => xorGates(field, false),
    adder: () => xorGates(field, true),
    shifter: () => wideShifter(field, shifter.bits),
  };
  const sources = (names: string[] = []): (number | string)[] =>
    names.map((name) => reads[banks.flat().indexOf(name)] ?? name);
  const units = directUnits(
    blueprint.units.map((unit) => ({
      id: unit.id,
      name: unitName(unit.id),
      block: blocks[unit.type](unit),
      a: sources(unit.a),
      b: sources(unit.b),
      writes: (unit.writes ?? []).map((name) => writes[writeNames.indexOf(name)]),
    })),
  );
  return { memories, ports, hostPorts: [reads[0], ...writes[0]], units };
}

function limbs(blueprint: Blueprint, { paper }: Heritage): Datapath {
  const portsOf = ramPorts(blueprint);
  const units = blueprint.units.map(({ id, type, idle, ports, a, b, writes }): Unit => {
    if (type === 'shifter') return scalarShifter(paper, portsOf(ports));
    const [source, target] = [[...portsOf(a), ...portsOf(b)], portsOf(writes)] as Ports[];
    const unit = type === 'adder' ? twinAdder(source, target) : limbMultiplier(source, target[0]);
    return { ...idling(unit, idle), id, name: unitName(id) };
  });
  const { memories, ports } = dualPortMemories(blueprint.memories.length);
  return {
    memories: memories.map((memory, i) => ({ ...memory, kind: blueprint.memories[i].kind })),
    ports,
    // The host reads through the first, which must be where the products go.
    hostPorts: [...memories.keys()]
      .sort((i, j) => blueprint.memories[i].kind.localeCompare(blueprint.memories[j].kind))
      .map((ram) => 2 * ram),
    units,
  };
}

const DATAPATHS = { words: wordSerial, bus: fullWidth, commanded: fullWidth, wired, limbs };

/** Throws an InputError that says why, if the library cannot build it. */
export function buildFork(blueprint: Blueprint, heritage: Heritage): Machine {
  const { family, paper } = heritage;
  checkBlueprint(family, blueprint, paper.field.bits);
  const { units, slots, workingSlots, issue, fetch, programDepth } = blueprint;
  const fields = [...new Set(units.map(({ field }) => field))].map((number) =>
    units.flatMap(({ field }, unit) => (field === number ? unit : [])),
  );
  return {
    ...paper,
    slots,
    workingSlots,
    sequencer: { ...paper.sequencer, fields, fetch, issue, programDepth },
    ...DATAPATHS[family](blueprint, heritage),
  };
}
