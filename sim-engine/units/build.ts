// From a blueprint to a machine.
import { bitField, type Field } from '../math';
import {
  can,
  endsOf,
  idsOf,
  memoryName,
  numbered,
  onRegisters,
  portsByMemory,
  reach,
  slotBits,
  unitName,
  writePortsOf,
  type Blueprint,
  type Machine,
  type Memory,
  type Port,
  type ReservedSlot,
  type Unit,
  type UnitPlan,
} from '../model';
import { kindOf } from './catalogue';
import { sequencer, type Controller } from './controllers/controller';
import { BUS_BITS } from './controllers/driver';
import type { RequestingModule, UnitSite, UnitKind } from './kind';
import { buffered } from './links/buffered';
import { idling } from './links/idle';
import { latched } from './links/latched';
import { splitByDirection } from './links/split';
import { onWires } from './links/wires';
import { checkBlueprint, checkDatapath, checkWord } from './rules';

/** What a blueprint leaves to its design, so that a fork can go to another curve or be swept. */
export interface Surroundings extends Pick<Machine, 'field' | 'shifter'> {
  /** By default a sequencer. */
  controller?: Controller;
  /** What units compute in that can take any word; by default a whole element. */
  wordBits?: number;
  /** For a unit whose plan does not give one of its settings. */
  settings?: Record<string, number>;
}

type Constant = Omit<ReservedSlot, 'slot'>;

type Storage = Pick<Machine, 'memories' | 'ports'> & {
  /** A write port of registers is one in every mirror. */
  portsNamed(name: string): number[];
};

function storageOf(blueprint: Blueprint): Storage {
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
        : { name: 'AB'[i], memory },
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
  return rams.map((ram) => 2 * ram + Number(twin < 0 && isUsed(2 * ram)));
}

/** The width of the word that a kind's module works in, unless it takes the memory's. */
function ownWord(kind: UnitKind, field: Field, wordBits: number): number | undefined {
  if (kind.protocol === 'wires') return field.bits;
  return kind.word === 'memory' ? undefined : kind.word === 'design' ? wordBits : kind.word(field);
}

function settingsOf(
  plan: UnitPlan,
  kind: UnitKind,
  { field, settings }: Surroundings,
): UnitSite['settings'] {
  const values = Object.entries(kind.settings ?? {}).map(([name, { usual }]) => [
    name,
    plan[name] ?? settings?.[name] ?? usual(field),
  ]);
  return Object.fromEntries(values);
}

type Built = Unit & Pick<RequestingModule, 'constants' | 'idles' | 'montgomeryBits'>;

/** A unit as it is on a port of its own protocol and width. */
function describe(kind: UnitKind, site: UnitSite, { portsNamed }: Storage): Built {
  const { plan, settings, blueprint, wordBits, portsOf } = site;
  const unit = { id: plan.id, name: unitName(plan.id), purpose: kind.purpose, settings };
  if (kind.protocol === 'wires') {
    const { parameters, abilities, ...rest } = kind.describe(site);
    const linked = onRegisters(blueprint)
      ? onWires(abilities, site, portsNamed)
      : latched(abilities, site);
    return { ...unit, ...rest, ...linked, rtl: { module: kind.module, parameters } };
  }
  const {
    parameters,
    opBits,
    links = [{ id: 'mem', ports: portsOf('ports') }],
    ...rest
  } = kind.describe(site);
  return {
    ...unit,
    ...rest,
    links: links.map((link) => ({ ...link, protocol: 'requests', wordBits })),
    rtl: { module: kind.module, parameters, opBits },
  };
}

function inArithmetic(unit: Unit, arithmetic: number): Unit {
  if (arithmetic <= 0) return unit;
  return {
    ...unit,
    timings: unit.timings.map((timing) =>
      timing.opcode === 'mul' ? { ...timing, arithmetic } : timing,
    ),
  };
}

/** A unit's word may be wider than a slot of a narrow memory, and a constant of that width then takes several. */
function slicesOf(constant: Constant, bits: number, slot: number): Constant[] {
  if (bits <= slot) return [constant];
  return numbered(constant.name, Math.ceil(bits / slot), 0).map((name, i) => ({
    ...constant,
    name,
    meaning: `${constant.meaning}, from bit ${i * slot}`,
    value: bitField(constant.value!, i * slot, slot),
  }));
}

/** Constants come first. Units that write to one memory each need a slot of their own for a running sum. */
function reserveSlots(machine: Machine, constants: Constant[]): Machine {
  const unitWord = Math.max(...machine.units.map(({ links }) => links[0].wordBits));
  const loaded = [...new Map(constants.map((each) => [each.role, each])).values()].flatMap(
    (constant) => slicesOf(constant, constant.role === 'inverse' ? unitWord : 1, slotBits(machine)),
  );
  const sums: number[] = [];
  const units = machine.units.map((unit) => {
    const { link } =
      unit.timings[0].accesses.find(({ role, write }) => role === 'partial' && write) ?? {};
    if (link === undefined) return unit;
    const memories = reach(machine, unit.links[link]);
    const free = [...sums, 0].findIndex((taken) => !(taken & memories));
    sums[free] |= memories;
    return { ...unit, partialSlot: loaded.length + free };
  });
  const partials = idsOf('sum', sums.length).map((name) => ({
    role: 'partial' as const,
    name,
    meaning: 'a multiplier’s running sum',
  }));
  return {
    ...machine,
    units,
    reserved: [...loaded, ...partials].map((each, slot) => ({ slot, ...each })),
  };
}

/** Throws an InputError that says why, if the blueprint cannot be built. */
export function buildMachine(blueprint: Blueprint, surroundings: Surroundings): Machine {
  const {
    field,
    shifter,
    controller = sequencer(),
    wordBits: designWord = field.bits,
  } = surroundings;
  const { units: plans, busBits, slots, workingSlots, issue, fetch, programDepth } = blueprint;
  checkBlueprint(blueprint, field, controller);
  const storage = storageOf(blueprint);
  const kinds = plans.map((plan) => kindOf(plan, blueprint, field)!);
  const ownWords = kinds.map((kind) => ownWord(kind, field, designWord));
  const wordBits = busBits ?? ownWords.find((bits) => bits) ?? BUS_BITS;
  const wordsIn = (bits: number): number => Math.ceil(field.bits / bits);

  const constants: Constant[] = [];
  const factors: number[] = [];
  const units = plans.map((plan, i): Unit => {
    const [kind, own = wordBits] = [kinds[i], ownWords[i]];
    const portsOf: UnitSite['portsOf'] = (wire) =>
      (plan[wire] ?? []).flatMap(storage.portsNamed).sort((a, b) => a - b);
    checkWord(plan, kind, blueprint, own, wordBits);
    const site = {
      field,
      shifter,
      blueprint,
      plan,
      settings: settingsOf(plan, kind, surroundings),
      bus: controller.bus,
      portsOf,
    };
    const {
      constants: needed = [],
      idles,
      montgomeryBits = 0,
      ...bare
    } = describe(kind, { ...site, wordBits: own, words: wordsIn(own) }, storage);
    constants.push(...needed);
    const staged = busBits && ownWords[i] ? buffered(bare, wordsIn(wordBits)) : bare;
    if (can(bare, 'mul') && !factors.includes(montgomeryBits)) factors.push(montgomeryBits);
    const unit = inArithmetic(
      idles ? staged : idling(staged, plan.idle),
      factors.indexOf(montgomeryBits),
    );
    return onRegisters(blueprint) && plan.ports ? splitByDirection(unit, storage.ports) : unit;
  });
  const fields = [...new Set(plans.map((plan) => plan.field))].map((number) =>
    plans.flatMap((plan, unit) => (plan.field === number ? unit : [])),
  );
  const datapath = reserveSlots(
    {
      field,
      arithmetics: (factors.length > 0 ? factors : [0]).map((montgomeryBits) => ({
        field,
        montgomeryBits,
      })),
      wordBits,
      words: wordsIn(wordBits),
      slots,
      workingSlots,
      memories: storage.memories,
      ports: storage.ports,
      hostPorts: onRegisters(blueprint)
        ? hostOnRegisters(blueprint, units).flatMap(storage.portsNamed)
        : hostOnRams(blueprint, units),
      reserved: [],
      units,
      shifter,
      sequencer: { fields, fetch, issue, programDepth },
    },
    constants,
  );
  checkDatapath(blueprint, datapath, controller);
  return controller.drive(datapath);
}
