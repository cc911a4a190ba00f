// What the unit library can build. Each rule says why a machine that breaks it cannot be.
import { InputError, quote } from '../../base/errors';
import {
  choicesFor,
  ISSUES,
  LIMITS,
  portsByMemory,
  UNIT_TYPES,
  unitName,
  WIRES,
  writePortsOf,
  type Blueprint,
  type UnitFamily,
  type UnitPlan,
  type Wire,
} from './blueprint';

const WIRE_NAMES: Record<Wire, string> = {
  ports: 'port',
  a: 'source for its first operand',
  b: 'source for its second operand',
  writes: 'port to write',
};
/** The commands' address map has room for no more. */
const COMMANDED_SLOTS = 64;

/** The error's field names the unit at fault, as `machine.mul2`. */
function insist(holds: unknown, reason: string, unit?: UnitPlan): void {
  if (!holds) throw new InputError(reason, unit ? `machine.${unit.id}` : 'machine');
}

function within(what: string, value: number, least: number, most: number, unit?: UnitPlan): void {
  insist(
    value >= least && value <= most,
    `${what} must be from ${least} to ${most}, not ${value}.`,
    unit,
  );
}

function among<T>(what: string, value: T, values: T[]): void {
  insist(values.includes(value), `${what} must be one of ${values.join(', ')}, not ${value}.`);
}

const wiresOf = (unit: UnitPlan): string[] => WIRES.flatMap((wire) => unit[wire] ?? []);
const ramOf = (port: string): number => parseInt(port);

function checkShape(family: UnitFamily, blueprint: Blueprint): void {
  const { memories, units, slots, workingSlots, busBits, writePorts } = blueprint;
  within('The number of memories', memories.length, 1, LIMITS.memories);
  within('The number of units', units.length, 1, LIMITS.units);
  among('The number of slots', slots, LIMITS.slots);
  among('The program memory’s depth', blueprint.programDepth, LIMITS.programDepth);
  among('With these units, issue', blueprint.issue, ISSUES[family]);
  within('The cycles of a fetch', blueprint.fetch, 0, LIMITS.fetch);
  const wired = family === 'wired';
  for (const { kind, reads } of memories) {
    among(
      'With these units, a memory',
      kind,
      wired ? ['registers'] : family === 'limbs' ? ['ram', 'twin'] : ['ram'],
    );
    if (wired) within('The read ports of a register file', reads ?? 0, 1, LIMITS.reads);
    else insist(reads === undefined, 'A block RAM has two ports, A and B, and no others.');
  }
  if (wired) within('The number of write ports', writePorts ?? 0, 1, LIMITS.writePorts);
  else
    insist(
      (writePorts ?? workingSlots) === undefined,
      'Only registers have write ports or working slots.',
    );
  if (workingSlots !== undefined) within('The working slots', workingSlots, 1, slots - 1);
  if (busBits === undefined) return;
  insist(family === 'words', 'Only word-serial units can stand behind operand registers.');
  among('The ports’ width', busBits, LIMITS.busBits);
}

function checkUnit(family: UnitFamily, blueprint: Blueprint, unit: UnitPlan, bits: number): void {
  const types = UNIT_TYPES[family];
  insist(
    Object.hasOwn(types, unit.type),
    `This machine can have no unit of type ${quote(unit.type)}. It takes ${Object.keys(types).join(', ')}.`,
  );
  const { prefixes, wires, settings, label } = types[unit.type];
  const pattern = new RegExp(
    `^(${prefixes.join('|')})${unit.type === 'shifter' ? '' : '([1-9]\\d?)?'}$`,
  );
  insist(
    pattern.test(unit.id),
    `The id of a unit of type ${unit.type} is ${prefixes[0]}, with or without a number, not ${quote(unit.id)}.`,
  );
  const name = unitName(unit.id);
  insist(
    blueprint.units.find(({ id }) => id === unit.id) === unit,
    `Two units are called ${unit.id}.`,
    unit,
  );
  within(`${name}’s field`, unit.field, 1, LIMITS.units, unit);
  for (const key of [...WIRES, 'digit', 'idle', 'taps'] as const)
    insist(
      unit[key] === undefined || [...wires, ...settings].includes(key),
      `${name} cannot have "${key}": a unit of type ${label.toLowerCase()} has ${[...wires, ...settings].join(', ')}.`,
      unit,
    );
  within(`${name}’s idle cycles`, unit.idle ?? 0, 0, LIMITS.idle, unit);
  within(`${name}’s digit`, unit.digit ?? 1, 1, bits, unit);
  if (settings.includes('taps')) {
    const { taps = [] } = unit;
    insist(
      taps[0] === 1 &&
        taps.length <= LIMITS.taps &&
        taps.every((tap, i) => tap > (taps[i - 1] ?? 0) && tap <= LIMITS.tap),
      `${name}’s taps must rise from 1 to at most ${LIMITS.tap}, and number at most ${LIMITS.taps}.`,
      unit,
    );
  }
  for (const wire of wires) {
    const [ends, offered] = [unit[wire] ?? [], choicesFor(blueprint, unit, wire)];
    insist(
      ends.length > 0 || (wire === 'writes' && family === 'wired'),
      `${name} has no ${WIRE_NAMES[wire]}.`,
      unit,
    );
    insist(
      new Set(ends).size === ends.length,
      `${name} names one ${WIRE_NAMES[wire]} twice.`,
      unit,
    );
    for (const end of ends.filter((each) => !offered.includes(each))) {
      insist(
        !blueprint.units.some(({ id }) => id === end),
        `${name} takes a result straight from ${unitName(end)}, which needs chained issue, and ${unitName(end)} to come before it.`,
        unit,
      );
      insist(
        false,
        `${name} is joined to ${quote(end)}, which is not there. It can have ${offered.join(', ')}.`,
        unit,
      );
    }
  }
}

function checkCrew(family: UnitFamily, { units, issue }: Blueprint): void {
  const types = UNIT_TYPES[family];
  const multipliers = units.filter(({ type }) => types[type].kind === 'multiplier');
  insist(multipliers.length > 0, 'The machine has no multiplier.');
  insist(
    units.some(({ type }) => type === 'adder'),
    `The machine needs a unit of type “${types.adder.label}”, to add and to copy.`,
  );
  insist(
    !types.shifter || units.some(({ type }) => type === 'shifter'),
    'The machine has no shifter to hold the scalar.',
  );
  if (issue !== 'paired') return;
  const [first, second] = multipliers;
  insist(
    multipliers.length === 2,
    `Paired issue starts exactly 2 multipliers, not ${multipliers.length}.`,
  );
  const shape = ({ ports, digit, idle = 0 }: UnitPlan): string =>
    JSON.stringify([ports, digit, idle]);
  insist(
    shape(first) === shape(second),
    'The multipliers of a pair must be alike, and on the same ports.',
    second,
  );
  insist(
    units.every((unit) => unit === second || unit.field !== second.field),
    `${unitName(second.id)} starts before another instruction could be fetched, so it needs a field of its own.`,
    second,
  );
}

function checkRams({ memories, units, busBits }: Blueprint): void {
  for (const unit of units) {
    const [name, rams] = [unitName(unit.id), unit.ports!.map(ramOf)];
    insist(
      new Set(rams).size === rams.length,
      `${name} writes through all its ports at once, so it can have only one on each RAM.`,
      unit,
    );
    insist(unit.type !== 'shifter' || rams.length === 1, 'The shifter has one port.', unit);
    insist(
      busBits === undefined || rams.length === 1,
      `${name} is behind operand registers, which have one port.`,
      unit,
    );
  }
  for (let to = 2; to <= memories.length; to++) {
    for (let from = 1; from < to; from++) {
      insist(
        units.some(
          ({ type, ports }) =>
            type === 'adder' && [from, to].every((ram) => ports!.map(ramOf).includes(ram)),
        ),
        `No adder has ports on both RAM ${from} and RAM ${to}, so nothing can copy between them.`,
      );
    }
  }
}

function checkCommanded({ memories, units, slots, issue, fetch }: Blueprint): void {
  const why = 'The commands on the host’s bus';
  insist(
    memories.length === 1 && slots <= COMMANDED_SLOTS,
    `${why} address one RAM of at most ${COMMANDED_SLOTS} slots.`,
  );
  insist(fetch === 0, 'The host sends the instructions, so the machine fetches none.');
  const multipliers = units.filter(({ type }) => type === 'digit-serial');
  insist(
    multipliers.length === 1 || issue === 'paired',
    `${why} reach a second multiplier only as one of a pair: choose paired issue.`,
  );
  units.forEach((unit, i) => {
    insist(
      unit.ports!.join() === '1B',
      `Port 1A is the host’s, so ${unitName(unit.id)} must be on 1B.`,
      unit,
    );
    insist(
      i < multipliers.length === multipliers.includes(unit),
      'The multipliers must come first.',
      unit,
    );
    insist(
      multipliers.includes(unit) || units.find(({ type }) => type === unit.type) === unit,
      `${why} run one at a time, and name only one ${unit.type}.`,
      unit,
    );
    insist(
      unit === multipliers[1] || unit.field === units[0].field,
      `${why} are one field: all units but a pair’s second must share it.`,
      unit,
    );
  });
}

function checkWired(blueprint: Blueprint): void {
  const { units, issue, fetch, workingSlots } = blueprint;
  const [reads, chained] = [portsByMemory(blueprint).flat(), issue === 'chained'];
  insist(
    !chained || fetch === 0,
    'Chained issue starts an instruction in every cycle, so a fetch can take none.',
  );
  insist(
    !chained || workingSlots === undefined,
    'Chained issue keeps its temporaries in any slot, so it has no limit on working slots.',
  );
  for (const unit of units) {
    const name = unitName(unit.id);
    const [a, b] = [unit.a, unit.b].map((ends = []) => ends.filter((end) => reads.includes(end)));
    insist(
      a.length < 2 && b.length < 2,
      `An operand of ${name} can come from only one read port.`,
      unit,
    );
    insist(
      !a[0] || a[0] !== b[0],
      `${name} reads both operands at once, so they need different ports.`,
      unit,
    );
    insist(
      unit.type === 'shifter' ||
        unit.writes?.length ||
        units.some((other) => wiresOf(other).includes(unit.id)),
      `${name}’s result goes nowhere: give it a port to write.`,
      unit,
    );
    if (!chained) continue;
    insist(
      unit.type !== 'three-cycle',
      `With chained issue every operation takes one cycle, and ${name} takes three.`,
      unit,
    );
    insist(
      units.find(({ field }) => field === unit.field) === unit,
      `With chained issue ${name} needs a field of its own.`,
      unit,
    );
  }
  for (const port of [...reads, ...writePortsOf(blueprint)])
    insist(
      units.some((unit) => wiresOf(unit).includes(port)),
      `No unit uses port ${port}.`,
    );
}

function checkLimbs({ memories, units }: Blueprint): void {
  const kindAt = (port: string): string => memories[ramOf(port) - 1].kind;
  insist(
    memories.filter(({ kind }) => kind === 'twin').length === 1,
    'The adder stores both candidates of a sum, so exactly one RAM must be a twin.',
  );
  insist(
    units.filter(({ type }) => type === 'adder').length === 1,
    'The twin RAM takes its flag from one adder, so there can be no second.',
  );
  const copies = new Set<string>();
  for (const unit of units) {
    const name = unitName(unit.id);
    if (unit.type === 'shifter') {
      insist(unit.ports!.length === 1, 'The shifter has one port.', unit);
      continue;
    }
    const [[a, ...moreA], [b, ...moreB], writes] = [unit.a!, unit.b!, unit.writes!];
    insist(
      moreA.length + moreB.length === 0 && a !== b && ramOf(a) === ramOf(b),
      `${name} reads its operands at once, through the two ports of one RAM.`,
      unit,
    );
    insist(
      writes.every((port) => ramOf(port) !== ramOf(a)),
      `${name} must write to another RAM than it reads.`,
      unit,
    );
    if (unit.type === 'adder')
      insist(
        writes.length === 2 && writes.every((port) => kindAt(port) === 'twin'),
        `${name} writes through both ports of the twin RAM.`,
        unit,
      );
    else
      insist(
        writes.length === 1,
        `${name} has one port to write, beside that of its second operand.`,
        unit,
      );
    copies.add(`${ramOf(a)} ${ramOf(writes[0])}`);
  }
  for (let from = 1; from <= memories.length; from++)
    for (let to = 1; to <= memories.length; to++)
      insist(
        from === to || copies.has(`${from} ${to}`),
        `No unit reads RAM ${from} and writes RAM ${to}, so nothing can copy that way.`,
      );
}

const FAMILY_RULES: Record<UnitFamily, ((blueprint: Blueprint) => void)[]> = {
  words: [checkRams],
  bus: [checkRams],
  commanded: [checkCommanded],
  wired: [checkWired],
  limbs: [checkLimbs],
};

/** Throws an InputError with the first reason why it cannot be built on a field of `bits`. */
export function checkBlueprint(family: UnitFamily, blueprint: Blueprint, bits: number): void {
  checkShape(family, blueprint);
  for (const unit of blueprint.units) checkUnit(family, blueprint, unit, bits);
  checkCrew(family, blueprint);
  for (const rule of FAMILY_RULES[family]) rule(blueprint);
}
