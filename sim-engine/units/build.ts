// From a blueprint to a machine.
import { InputError } from '../base';
import { bitLength, type Field } from '../math';
import {
  isProduct,
  onRegisters,
  unitName,
  type Blueprint,
  type Machine,
  type Needs,
  type Opcode,
  type Unit,
  type UnitPlan,
} from '../model';
import { kindOf } from './catalogue';
import { sequencer, type Controller } from './controllers/controller';
import { BUS_BITS } from './controllers/driver';
import type { RequestingModule, UnitKind, UnitSite } from './kind';
import { buffered } from './links/buffered';
import { idling } from './links/idle';
import { latched } from './links/latched';
import { splitByDirection } from './links/split';
import { onWires } from './links/wires';
import { withStages } from './links/pipeline';
import { substitute, type Substitution } from './own/substitute';
import { reserveSlots, type UnitConstant } from './reserved-slots';
import { checkBlueprint, checkDatapath, checkWord } from './rules';
import { hostPortsOf, storageOf, type MemoryPorts } from './storage';

/** What a blueprint leaves to its design, so that a fork can go to another curve or be swept. */
export interface Surroundings extends Pick<Machine, 'field' | 'shifter' | 'order'> {
  /** By default a sequencer. */
  controller?: Controller;
  /** What units compute in that can take any word; by default a whole element. */
  wordBits?: number;
  /** For a unit whose plan does not give one of its settings. */
  settings?: Record<string, number>;
}

/** The width of the word that a kind's module works in, unless it takes the memory's. */
function ownWord(kind: UnitKind, field: Field, wordBits: number): number | undefined {
  if (kind.protocol === 'wires') return kind.word ? undefined : field.bits;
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
function describe(kind: UnitKind, site: UnitSite, { portsNamed }: MemoryPorts): Built {
  const { plan, settings, blueprint, wordBits, portsOf } = site;
  const unit = { id: plan.id, name: unitName(plan.id), purpose: kind.purpose, settings };
  if (kind.protocol === 'wires') {
    const { parameters, abilities, links: named, ...rest } = kind.describe(site);
    const { links, timings } =
      onRegisters(blueprint) && !plan.ports
        ? onWires(abilities, site, portsNamed)
        : latched({ abilities, links: named }, site);
    return {
      ...unit,
      ...rest,
      links,
      timings: timings.map(withStages),
      rtl: { module: kind.module, parameters },
    };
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

/** A unit that reads its modulus from memory can work modulo anything. A person's own says for itself if it cannot. */
function forOrder({ name, purpose, constants = [], own }: Built, kind: UnitKind): UnitConstant[] {
  if (purpose !== 'shifter' && constants.length === 0 && !own)
    throw new InputError(
      `This works modulo the order n too, and ${name} (${kind.label.toLowerCase()}) is made for p alone.`,
      'task',
    );
  const renamed = (text: string): string =>
    text.replace(/\bp\b/g, 'n').replace('the prime', 'the order');
  return constants.map((each) => ({
    ...each,
    name: renamed(each.name),
    meaning: renamed(each.meaning),
    ofOrder: true,
  }));
}

function inArithmetic(unit: Unit, arithmetic: number): Unit {
  if (arithmetic <= 0) return unit;
  return {
    ...unit,
    timings: unit.timings.map((timing) => (isProduct(timing) ? { ...timing, arithmetic } : timing)),
  };
}

function retiring(unit: Unit, opcodes?: Opcode[]): Unit {
  if (!opcodes) return unit;
  const timings = unit.timings.map((timing) =>
    opcodes.includes(timing.opcode) && !timing.squarings ? { ...timing, retired: true } : timing,
  );
  return { ...unit, timings };
}

/** `memoryWord` is given where the units no longer tell it. */
function buildDatapath(
  { blueprint, kinds: brought, retired }: Substitution,
  surroundings: Surroundings,
  memoryWord?: number,
): Machine {
  const {
    field,
    shifter,
    order,
    controller = sequencer(),
    wordBits: designWord = field.bits,
  } = surroundings;
  const { units: plans, busBits, slots, workingSlots, issue, fetch, programDepth } = blueprint;
  const storage = storageOf(blueprint);
  const kinds = plans.map((plan) => brought.get(plan.id) ?? kindOf(plan, blueprint, field)!);
  const ownWords = kinds.map((kind) => ownWord(kind, field, designWord));
  const wordBits = memoryWord ?? busBits ?? ownWords.find((bits) => bits) ?? BUS_BITS;
  const wordsIn = (bits: number): number => Math.ceil(field.bits / bits);

  const constants: UnitConstant[] = [];
  const factors: number[] = [];
  const units = plans.map((plan, i): Unit => {
    const [kind, own = wordBits] = [kinds[i], ownWords[i]];
    const portsOf: UnitSite['portsOf'] = (wire) =>
      (plan[wire] ?? []).flatMap(storage.portsNamed).sort((a, b) => a - b);
    if (!brought.has(plan.id)) checkWord(plan, kind, blueprint, own, wordBits);
    const site = {
      field,
      shifter,
      order,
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
    if (order) {
      const modulo = { ...site, field: { ...field, modulus: order } };
      constants.push(
        ...forOrder(
          describe(kind, { ...modulo, wordBits: own, words: wordsIn(own) }, storage),
          kind,
        ),
      );
    }
    const staged = busBits && ownWords[i] ? buffered(bare, wordsIn(wordBits)) : bare;
    if (bare.timings.some(isProduct) && !factors.includes(montgomeryBits))
      factors.push(montgomeryBits);
    const unit = inArithmetic(
      retiring(idles ? staged : idling(staged, plan.idle), retired.get(plan.id)),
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
      ...(order && { order }),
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
      hostPorts: hostPortsOf(blueprint, storage, units),
      reserved: [],
      units,
      shifter,
      sequencer: { fields, fetch, issue, programDepth },
    },
    constants,
  );
  checkDatapath(blueprint, datapath, controller);
  return datapath;
}

function meeting({ digits, order, bits = 0 }: Needs, surroundings: Surroundings): Surroundings {
  const { field, shifter } = surroundings;
  const widest = Math.max(bits, bitLength(order ?? 0n));
  return {
    ...surroundings,
    ...(order && { order }),
    ...(widest > field.bits && { field: { ...field, bits: widest } }),
    ...(digits && {
      shifter: {
        ...shifter,
        teeth: digits.teeth,
        ...(digits.kind !== 'column' && { digits: digits.kind }),
      },
    }),
  };
}

/** Throws an InputError that says why, if the blueprint cannot be built. */
export function buildMachine(
  blueprint: Blueprint,
  given: Surroundings,
  needs: Needs = {},
): Machine {
  const surroundings = meeting(needs, given);
  const { field, controller = sequencer() } = surroundings;
  checkBlueprint(blueprint, field, controller);
  const stock = buildDatapath({ blueprint, kinds: new Map(), retired: new Map() }, surroundings);
  return controller.drive(
    blueprint.own
      ? buildDatapath(substitute(blueprint, stock), surroundings, stock.wordBits)
      : stock,
  );
}
