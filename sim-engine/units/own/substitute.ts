// Puts a person's units into a blueprint. Each takes its arithmetic away from the units that it
// names. One of those that can do more, such as an adder that also copies and tests, stays beside it.
import { InputError, quote } from '../../base';
import {
  can,
  type Blueprint,
  type Machine,
  type Opcode,
  type OwnUnit,
  type Unit,
  type UnitPlan,
} from '../../model';
import type { UnitKind } from '../kind';
import { ownKind } from './kind';
import { unchained } from './unchain';

/** The purposes that a person's unit can have, and what a unit of each does. */
export const ARITHMETIC: Record<string, Opcode[]> = {
  multiplier: ['mul'],
  squarer: ['sqr'],
  adder: ['add', 'sub'],
};

export interface Substitution {
  blueprint: Blueprint;
  /** By the ids of the new units. */
  kinds: Map<string, UnitKind>;
  /** By id, what the units that stay no longer do. */
  retired: Map<string, Opcode[]>;
}

const refuse = (message: string): never => {
  throw new InputError(message, 'unit');
};

/** A machine without a squarer gets one beside its first multiplier. A cascade is more than a squarer. */
function unitsFor({ which }: OwnUnit, { units }: Machine): Unit[] {
  const isCascade = ({ timings }: Unit): boolean => timings.some(({ squarings }) => squarings);
  const able = units.filter(({ purpose }) => purpose in ARITHMETIC);
  const named = able.filter(
    (unit) => unit.id === which || (unit.purpose === which && !isCascade(unit)),
  );
  if (named.length > 0) return named;
  if (which === 'squarer') return able.filter((unit) => can(unit, 'mul')).slice(0, 1);
  return refuse(
    `This machine has no unit ${quote(which)}. Name a multiplier, squarer or adder, or one of ${able.map(({ id }) => id).join(', ')}.`,
  );
}

function operationsOf(own: OwnUnit, purpose: string, { field }: Machine): Opcode[] {
  const given = own.operations ?? ARITHMETIC[purpose];
  if (!given.some((opcode) => ARITHMETIC[purpose].includes(opcode))) {
    const suited = Object.keys(ARITHMETIC).find((each) => ARITHMETIC[each].includes(given[0]));
    refuse(
      `Your unit is ${suited === 'adder' ? 'an' : 'a'} ${suited}, so it cannot take the place of ${own.which === purpose ? 'the ' : ''}${own.which}.`,
    );
  }
  return [
    ...new Set(
      given.map((opcode) => (opcode === 'sub' && field.kind === 'binary' ? 'add' : opcode)),
    ),
  ];
}

function freeId(stem: string, plans: UnitPlan[]): string {
  const ids = plans.map(({ id }) => id);
  if (!ids.some((id) => id.startsWith(stem))) return stem;
  for (let number = 2; ; number++) if (!ids.includes(`${stem}${number}`)) return `${stem}${number}`;
}

/** `stock` is the machine that the blueprint gives without them. */
export function substitute(
  { own: brought = [], ...given }: Blueprint,
  stock: Machine,
): Substitution {
  const places = brought.flatMap((own) => unitsFor(own, stock).map((unit) => ({ own, unit })));
  const isSlow =
    given.issue === 'chained' &&
    brought.some(({ latency, interval }) => latency > 0 || interval > 1);
  const stays = ({ id }: UnitPlan): boolean =>
    brought.some(({ which }) => which === id) ||
    stock.units.some((unit) => unit.id === id && can(unit, 'mul'));
  const blueprint = isSlow ? unchained(given, stays) : given;
  const plans = [...blueprint.units];
  const multiplier = brought.find(({ operations }) => operations?.includes('mul'));
  const form = multiplier?.montgomeryBits ?? stock.arithmetics[0].montgomeryBits;
  const [kinds, retired]: [Substitution['kinds'], Substitution['retired']] = [new Map(), new Map()];
  const taken = new Set<string>();
  for (const { own, unit } of places) {
    const plan = blueprint.units.find(({ id }) => id === unit.id);
    if (!plan) continue;
    const purpose = own.which in ARITHMETIC ? (own.which as Unit['purpose']) : unit.purpose;
    if (taken.has(unit.id + purpose))
      refuse(`Two of your units would take the place of ${unit.id}.`);
    taken.add(unit.id + purpose);
    const operations = operationsOf(own, purpose, stock);
    // A multiplier copies by a product with one.
    const withCopy: Opcode[] =
      operations.includes('mul') && can(unit, 'copy') ? [...operations, 'copy'] : operations;
    const replaces = unit.timings.every(
      ({ opcode, squarings }) => withCopy.includes(opcode) && !squarings,
    );
    const id = replaces
      ? unit.id
      : freeId(purpose === 'squarer' ? 'sqr' : unit.id.replace(/\d+$/, ''), plans);
    const { ports, reads, a = reads, b = reads, writes } = plan;
    if (!ports && !b && operations.some((opcode) => opcode !== 'sqr'))
      refuse(`${unit.name} is wired for one operand, so your unit there can only square.`);
    const field =
      replaces || blueprint.issue !== 'chained'
        ? plan.field
        : 1 + Math.max(...plans.map((each) => each.field));
    const next = { id, type: 'own', field, ports, a, b, writes };
    if (replaces) plans[plans.indexOf(plan)] = next;
    else {
      plans.splice(plans.at(-1)!.type === 'shifter' ? -1 : plans.length, 0, next);
      retired.set(unit.id, operations);
    }
    kinds.set(
      id,
      ownKind(
        { ...own, montgomeryBits: own.montgomeryBits ?? form },
        id,
        purpose,
        replaces ? withCopy : operations,
        unit,
      ),
    );
  }
  return { blueprint: { ...blueprint, units: plans }, kinds, retired };
}
