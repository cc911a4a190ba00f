// What can be wired. Each rule says why a machine that breaks it cannot be, and names the link at fault.
import { quote } from '../base';
import { describeField, type Field } from '../math';
import {
  arithmeticOf,
  can,
  endsOf,
  isProduct,
  LIMITS,
  memoryOf,
  netlistOf,
  onRegisters,
  portName,
  portsByMemory,
  reach,
  unitName,
  writePortsOf,
  writesTwins,
  writtenMemories,
  type Blueprint,
  type Machine,
  type Opcode,
  type Unit,
  type UnitPlan,
  type Wire,
} from '../model';
import { canIdle, choicesFor, kindOf, kindsFor, prefixesOf, wiresOf } from './catalogue';
import type { Controller } from './controllers/controller';
import { insist } from './insist';
import type { UnitKind } from './kind';

const WIRE_NAMES: Record<Wire, string> = {
  ports: 'port',
  reads: 'port to read',
  a: 'source for its first operand',
  b: 'source for its second operand',
  writes: 'port to write',
};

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

function checkFrame(blueprint: Blueprint): void {
  const { memories, units, slots, workingSlots, busBits, writePorts, issue, fetch } = blueprint;
  const registers = onRegisters(blueprint);
  within('The number of memories', memories.length, 1, LIMITS.memories);
  within('The number of units', units.length, 1, LIMITS.units);
  among('The number of slots', slots, LIMITS.slots);
  among('The program memory’s depth', blueprint.programDepth, LIMITS.programDepth);
  within('The cycles of a fetch', fetch, 0, LIMITS.fetch);
  if (busBits !== undefined) among('The ports’ width', busBits, LIMITS.busBits);
  for (const { kind, reads } of memories) {
    insist(
      (kind === 'registers') === registers,
      'Registers are mirrors that every write goes to, so they cannot stand beside a RAM.',
    );
    if (registers) within('The read ports of a register file', reads ?? 0, 1, LIMITS.reads);
    else insist(reads === undefined, 'A block RAM has two ports, A and B, and no others.');
  }
  if (registers) within('The number of write ports', writePorts ?? 0, 1, LIMITS.writePorts);
  else
    insist(
      (writePorts ?? workingSlots) === undefined,
      'Only registers have write ports or working slots.',
    );
  if (workingSlots !== undefined) within('The working slots', workingSlots, 1, slots - 1);
  if (issue !== 'chained') return;
  insist(registers, 'Chained issue reads and writes within one cycle, which only registers can.');
  insist(
    fetch === 0,
    'Chained issue starts an instruction in every cycle, so a fetch can take none.',
  );
  insist(
    workingSlots === undefined,
    'Chained issue keeps its temporaries in any slot, so it has no limit on working slots.',
  );
}

function checkSettings(plan: UnitPlan, kind: UnitKind, blueprint: Blueprint, field: Field): void {
  const name = unitName(plan.id);
  const settings = Object.entries(kind.settings ?? {});
  const keys = [
    ...wiresOf(kind, blueprint),
    ...settings.map(([key]) => key),
    ...(canIdle(kind, blueprint) ? ['idle'] : []),
  ];
  for (const [key, value] of Object.entries(plan))
    insist(
      value === undefined || ['id', 'type', 'field', ...keys].includes(key),
      `${name} cannot have "${key}": here a unit of type ${kind.label.toLowerCase()} has ${keys.join(', ')}.`,
      plan,
    );
  within(`${name}’s field`, plan.field, 1, LIMITS.units, plan);
  within(`${name}’s idle cycles`, plan.idle ?? 0, 0, LIMITS.idle, plan);
  for (const [key, { range, list }] of settings) {
    const [least, most] = range(field);
    const values = [plan[key] ?? least].flat() as number[];
    if (!list) within(`${name}’s ${key}`, values[0], least, most, plan);
    else
      insist(
        values[0] === least &&
          values.length <= list.longest &&
          values.every((value, i) => (i === 0 || value > values[i - 1]) && value <= most),
        `${name}’s ${key} must rise from ${least} to at most ${most}, and number at most ${list.longest}.`,
        plan,
      );
  }
}

function checkEnds(plan: UnitPlan, wire: Wire, blueprint: Blueprint): void {
  const [name, ends, offered] = [
    unitName(plan.id),
    plan[wire] ?? [],
    choicesFor(blueprint, plan, wire),
  ];
  insist(
    ends.length > 0 || (wire === 'writes' && onRegisters(blueprint)),
    `${name} has no ${WIRE_NAMES[wire]}.`,
    plan,
  );
  insist(new Set(ends).size === ends.length, `${name} names one ${WIRE_NAMES[wire]} twice.`, plan);
  const stray = ends.find((end) => !offered.includes(end));
  if (stray === undefined) return;
  insist(
    !blueprint.units.some(({ id }) => id === stray),
    `${name} takes a result straight from ${unitName(stray)}, which needs chained issue, and ${unitName(stray)} to come before it.`,
    plan,
  );
  insist(
    false,
    `${name} is joined to ${quote(stray)}, which is not there. It can have ${offered.join(', ')}.`,
    plan,
  );
}

/** The one link of a unit that asks for words. */
function checkPorts(plan: UnitPlan, { purpose }: UnitKind, blueprint: Blueprint): void {
  const name = unitName(plan.id);
  const memories = plan.ports!.map((port) => memoryOf(blueprint, port));
  if (purpose === 'shifter') {
    insist(memories.length === 1 && memories[0] >= 0, 'The shifter has one port, to read.', plan);
  } else if (onRegisters(blueprint)) {
    insist(
      memories.length === 2 && memories.filter((memory) => memory < 0).length === 1,
      `${name} asks for its words, so on registers it has one port to read and one to write.`,
      plan,
    );
  } else {
    insist(
      new Set(memories).size === memories.length,
      `${name} writes through all its ports at once, so it can have only one on each RAM.`,
      plan,
    );
    insist(
      blueprint.busBits === undefined || memories.length === 1,
      `${name} is behind operand registers, which have one port.`,
      plan,
    );
  }
}

/** The links of a unit that is wired straight to registers. */
function checkOperands(plan: UnitPlan, blueprint: Blueprint): void {
  const name = unitName(plan.id);
  const [a, b] = [plan.a, plan.b].map((ends = []) =>
    ends.filter((end) => memoryOf(blueprint, end) >= 0),
  );
  insist(
    a.length < 2 && b.length < 2,
    `An operand of ${name} can come from only one read port.`,
    plan,
  );
  insist(
    !a[0] || a[0] !== b[0],
    `${name} reads both operands at once, so they need different ports.`,
    plan,
  );
}

function checkUnit(plan: UnitPlan, blueprint: Blueprint, field: Field): void {
  const kind = kindOf(plan, blueprint, field);
  const types = [...new Set(kindsFor(blueprint, field).map(({ type }) => type))];
  insist(
    kind,
    `In ${describeField(field)}, on these memories, there is no unit of type ${quote(plan.type)}. There are ${types.join(', ')}.`,
  );
  const prefixes = prefixesOf(kind);
  insist(
    new RegExp(`^(${prefixes.join('|')})${kind.purpose === 'shifter' ? '' : '([1-9]\\d?)?'}$`).test(
      plan.id,
    ),
    `The id of a unit of type ${plan.type} is ${prefixes[0]}, with or without a number, not ${quote(plan.id)}.`,
  );
  insist(
    blueprint.units.find(({ id }) => id === plan.id) === plan,
    `Two units are called ${plan.id}.`,
    plan,
  );
  checkSettings(plan, kind, blueprint, field);
  const wires = wiresOf(kind, blueprint);
  for (const wire of wires) checkEnds(plan, wire, blueprint);
  if (plan.ports) checkPorts(plan, kind, blueprint);
  else if (onRegisters(blueprint)) checkOperands(plan, blueprint);
  insist(
    !wires.includes('writes') ||
      plan.writes?.length ||
      blueprint.units.some((other) => endsOf(other).includes(plan.id)),
    `${unitName(plan.id)}’s result goes nowhere: give it a port to write.`,
    plan,
  );
  const fault = kind.protocol === 'requests' && kind.faultOf?.(plan, blueprint);
  insist(!fault, `${fault}`, plan);
}

/** What must hold before anything is built. A processor with its own memory has no frame to check. */
export function checkBlueprint(blueprint: Blueprint, field: Field, { does }: Controller): void {
  if (!does.includes('copy')) checkFrame(blueprint);
  for (const plan of blueprint.units) checkUnit(plan, blueprint, field);
  if (!onRegisters(blueprint)) return;
  for (const port of [...portsByMemory(blueprint).flat(), ...writePortsOf(blueprint)])
    insist(
      blueprint.units.some((unit) => endsOf(unit).includes(port)),
      `No unit uses port ${port}.`,
    );
}

/** A link joins words of two widths only through operand registers, which only a word-serial unit can read. */
export function checkWord(
  plan: UnitPlan,
  kind: UnitKind,
  { busBits }: Blueprint,
  own: number,
  memory: number,
): void {
  const link = `${unitName(plan.id)}’s link to ${endsOf(plan).join(', ')}`;
  const adapts = kind.protocol === 'requests' && typeof kind.word === 'string';
  insist(
    busBits === undefined || adapts,
    `${link} carries ${own} bits at once. Only word-serial units can stand behind operand registers.`,
    plan,
  );
  insist(
    busBits !== undefined || own === memory,
    `${link} carries ${own}-bit words, but the memory has ${memory}-bit words.`,
    plan,
  );
}

function checkOperations(datapath: Machine, { does }: Controller): void {
  const { units } = datapath;
  const has = (...opcodes: Opcode[]): boolean =>
    opcodes.every((opcode) => does.includes(opcode)) ||
    units.some((unit) => opcodes.every((opcode) => can(unit, opcode)));
  insist(has('mul'), 'The machine has no multiplier.');
  insist(has('add', 'copy'), 'The machine needs a unit of type adder, to add and to copy.');
  insist(has('load'), 'The machine has no shifter to hold the scalar.');
  const [first, ...others] = units.filter(({ timings }) => timings.some(isProduct));
  const product = ({ timings }: Unit): string => {
    const { montgomeryBits } = arithmeticOf(datapath, timings.find(isProduct)!);
    return montgomeryBits ? `a · b / 2^${montgomeryBits}` : 'a · b';
  };
  for (const other of others)
    insist(
      product(other) === product(first),
      `${other.name} gives ${product(other)}, but ${first.name} gives ${product(first)}. A program keeps its values in one form, so all must give the same.`,
      other,
    );
}

function checkRams(datapath: Machine): void {
  const { memories, units, ports } = datapath;
  for (const { unit, port = -1, reads, writes } of netlistOf(datapath).connections) {
    // A host's own ports come later.
    const only = ports[port]?.only;
    if (!only) continue;
    insist(
      !(only === 'read' ? writes : reads),
      `${portName(datapath, port)} can only ${only}, but ${units[unit].name} would ${only === 'read' ? 'write' : 'read'} through it.`,
      units[unit],
    );
  }
  const [twins, writers] = [
    memories.filter(({ kind }) => kind === 'twin'),
    units.filter(writesTwins),
  ];
  insist(twins.length < 2, 'Only one RAM can be a twin.');
  insist(
    twins.length === 0 || writers.length > 0,
    'No unit stores two candidates of a sum, so no RAM can be a twin.',
  );
  insist(
    writers.length < 2,
    'The twin RAM takes its flag from one adder, so there can be no second.',
    writers[1],
  );
  const copies = units.flatMap((unit) =>
    unit.timings.flatMap((timing) =>
      timing.opcode === 'copy'
        ? [
            [
              reach(datapath, unit.links[timing.reads[0].link]),
              writtenMemories(datapath, unit, timing),
            ],
          ]
        : [],
    ),
  );
  for (const [i, from] of memories.entries())
    for (const [j, to] of memories.entries())
      insist(
        i === j || copies.some(([reads, writes]) => (reads >> i) & (writes >> j) & 1),
        `No unit that copies reads ${from.name} and writes ${to.name}, so no value can go that way.`,
      );
}

function checkPair({ units: plans }: Blueprint, { units }: Machine): void {
  const pair = plans.filter((_, unit) => can(units[unit], 'mul'));
  const [first, second] = pair;
  insist(pair.length === 2, `Paired issue starts exactly 2 multipliers, not ${pair.length}.`);
  const keys = Object.keys({ ...first, ...second }).filter(
    (key) => key !== 'id' && key !== 'field',
  );
  insist(
    keys.every((key) => `${first[key] || ''}` === `${second[key] || ''}`),
    'The multipliers of a pair must be alike, and on the same ports.',
    second,
  );
  insist(
    plans.every((plan) => plan === second || plan.field !== second.field),
    `${unitName(second.id)} starts before another instruction could be fetched, so it needs a field of its own.`,
    second,
  );
}

function checkChain({ units, sequencer }: Machine): void {
  units.forEach((unit, i) => {
    const [{ protocol }] = unit.links;
    const cycles = Math.max(...unit.timings.map(({ initiationInterval }) => initiationInterval));
    insist(
      protocol === 'wires',
      `${unit.name}’s link asks for words over several cycles, so it cannot be chained.`,
      unit,
    );
    insist(
      cycles === 1,
      `With chained issue every operation takes one cycle, and ${unit.name} takes ${cycles}.`,
      unit,
    );
    insist(
      !sequencer.fields.some((members) => members.includes(i, 1)),
      `With chained issue ${unit.name} needs a field of its own.`,
      unit,
    );
  });
}

/** What only the units' tables can tell. */
export function checkDatapath(
  blueprint: Blueprint,
  datapath: Machine,
  controller: Controller,
): void {
  checkOperations(datapath, controller);
  if (blueprint.issue === 'paired') checkPair(blueprint, datapath);
  if (blueprint.issue === 'chained') checkChain(datapath);
  controller.check?.(blueprint, datapath);
  if (!onRegisters(blueprint)) checkRams(datapath);
}
