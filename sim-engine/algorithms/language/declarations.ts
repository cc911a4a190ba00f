// The lines that give a text its inputs, outputs, constants and variables.
import { bitField, bitLength, mod, modelOf, sizeOf } from '../../math';
import { at, type Input, type Variable } from '../../model';
import {
  formedConstant,
  inputVariables,
  plainConstant,
  slices,
  standardConstant,
} from '../exchange';
import type { Context, Keyword } from './context';
import { randomConstant } from '../randomise';
import { listOf, partsOf, refuse } from './lines';
import { NAME, type Scope } from './scope';

const MOST_ENTRIES = 64;
const pattern = (source: string): RegExp => new RegExp(`^${source}$`, 'i');
const named = (text: string): string => partsOf(text, pattern(`(${NAME})`), 'a name')[0];

/** An index is XORed into an address, so a table's size is a power of two. */
function sizeIn(scope: Scope, text: string): number {
  const size = scope.count(text, 1, MOST_ENTRIES, 'A table’s size');
  return size & (size - 1) ? refuse(`A table’s size is a power of two, not ${size}.`) : size;
}

function defineInteger({ scope }: Context, name: string, parts: Variable[]): void {
  const places = parts.flatMap((part) => scope.declare(part).places);
  scope.define(name, { places, integer: true });
}

/** An algorithm that a task uses finds its inputs and outputs declared. */
const input: Keyword = ({ text }, context) => {
  const { scope, target } = context;
  const [secret, name, list, width] = partsOf(
    text,
    pattern(String.raw`(secret\s+)?(${NAME})\s*(?:=\s*(.*?))?(?:\s+of\s+(.*)\s+bits)?`),
    'input secret scalar = k of length bits',
  );
  const usual = name === 'point' ? modelOf(target.curve).coordinates : [name];
  const names = list === undefined ? usual : listOf(list).map(named);
  if (names.every((each) => scope.find(each))) return;
  const declared: Input = {
    name,
    secret: !!secret,
    ...(width && { bits: scope.count(width, 1, 2048, 'An input’s width') }),
    ...((name === 'point' || names.length > 1) && { elements: names }),
  };
  context.interface.inputs.push(declared);
  const parts = inputVariables(target, declared, names[0]);
  if (width) defineInteger(context, names[0], parts);
  else for (const part of parts) scope.declare(part);
};

const output: Keyword = ({ text }, { scope, interface: { outputs } }) => {
  for (const item of listOf(text)) {
    const [name, own] = partsOf(item, pattern(`(${NAME})(?:\\s*=\\s*(${NAME}))?`), 'output x = kx');
    if (own && scope.find(own)) continue;
    const variable = scope.variables.get(own ?? name) ?? { name: own ?? name };
    if (variable.exchange || outputs.includes(name))
      refuse(`${variable.name} is declared already.`);
    scope.declare(variable);
    variable.exchange = { kind: 'output', output: name };
    outputs.push(name);
  }
};

/** A driver can work constants out for another curve, so these do not tie a program to one. */
function constantValue(scope: Scope, text: string): bigint {
  const { readsCurve } = scope;
  const value = scope.number(text);
  scope.readsCurve = readsCurve;
  return value;
}

const constant: Keyword = ({ word, text, title }, { scope, target, needs }) => {
  const { field } = target.curve;
  for (const item of listOf(text)) {
    const [name, given = name] = partsOf(
      item,
      pattern(`(${NAME})(?:\\s*=\\s*(.+))?`),
      'constant c = 4 * b',
    );
    const random = word === 'constant' && randomConstant(target, given);
    if (random) {
      // Under another name, no host would draw it.
      if (name !== given)
        refuse(`The host draws ${given} by that name. Write “constant ${given}”.`);
      scope.declare(random, true);
      continue;
    }
    const standard = word === 'constant' && standardConstant(target, given);
    if (standard) {
      scope.declare({ ...standard, name });
      continue;
    }
    const value = constantValue(scope, given);
    const isReduced = word === 'constant' && field.kind === 'prime';
    const limit = word === 'plain' ? 1n << BigInt(target.slotBits) : sizeOf(field);
    if (!isReduced && (value < 0n || value >= limit)) refuse(`${name} does not fit in a slot.`);
    const bits = bitLength(value);
    if (
      !isReduced &&
      field.kind === 'prime' &&
      bits > field.bits &&
      bits <= 8 * Math.ceil(field.bits / 8)
    )
      needs.bits = Math.max(bits, needs.bits ?? 0);
    scope.declare(
      isReduced
        ? formedConstant(target, name, mod(value, field.modulus), title ?? given)
        : plainConstant(name, value, title ?? given),
    );
  }
};

/** It is aligned to the top of the shifter. */
const integer: Keyword = ({ text, title }, context) => {
  const { scope, target } = context;
  const { shifterBits, slotBits } = target;
  const [name, given, width] = partsOf(
    text,
    pattern(String.raw`(${NAME})\s*=\s*(.*)\s+of\s+(.*)\s+bits`),
    'integer e = p - 2 of bits bits',
  );
  const [value, bits] = [
    constantValue(scope, given),
    scope.count(width, 1, shifterBits, 'Its width'),
  ];
  if (value >> BigInt(bits) !== 0n) refuse(`${name} does not fit in ${bits} bits.`);
  const parts = slices(target, shifterBits, name, (part, fromBit) =>
    plainConstant(
      part,
      bitField(value << BigInt(shifterBits - bits), fromBit, slotBits),
      `${title ?? given}, aligned to the shifter's top, from bit ${fromBit}`,
    ),
  );
  defineInteger(context, name, parts);
};

const SIZED = pattern(String.raw`(${NAME})\s*(?:\[(.*)\])?`);

const variable: Keyword = ({ text }, { scope }) => {
  const [list, feeds] = partsOf(
    text,
    /^(.+?)(?:\s+for\s+(multiplier|adder))?$/,
    'variable u, T[4]',
  );
  for (const item of listOf(list)) {
    const [name, inner] = partsOf(item, SIZED, 'variable u, T[4]');
    const names = inner?.includes(',') ? listOf(inner).map(named) : undefined;
    scope.declare({
      name,
      ...(inner !== undefined && { size: sizeIn(scope, String(names?.length ?? inner)) }),
      ...(names && { names }),
      ...(feeds && { feeds: feeds as Variable['feeds'] }),
    });
  }
};

const point: Keyword = ({ text }, { scope }) => {
  const [, group, members] = pattern(String.raw`(${NAME})\s*=\s*(.+)`).exec(text) ?? [];
  if (group)
    return scope.define(group, { places: listOf(members).flatMap((each) => scope.places(each)) });
  if (scope.coordinates.length === 0)
    refuse('A point needs coordinates. Put “use points” before it.');
  for (const item of listOf(text)) {
    const [name, inner] = partsOf(item, SIZED, 'point U, T[4]');
    const size = inner === undefined ? undefined : sizeIn(scope, inner);
    if (scope.variables.has(name)) refuse(`${name} is declared already, as something else.`);
    for (const each of scope.coordinates)
      scope.declare({ name: name + each, ...(size && { size }) });
    scope.define(name, { places: scope.coordinates.map((each) => at(name + each)), size });
  }
};

export const DECLARATIONS: Record<string, Keyword> = {
  input,
  output,
  constant,
  plain: constant,
  integer,
  variable,
  point,
  coordinates: ({ text }, { scope }) => void (scope.coordinates = listOf(text).map(named)),
  blind({ text }, context) {
    context.blinded = listOf(text).flatMap((each) => context.scope.places(each));
  },
  let({ text }, { scope }) {
    const [name, value] = partsOf(text, pattern(String.raw`(${NAME})\s*=\s*(.+)`), 'let w = 4');
    if (typeof scope.find(name) === 'object')
      refuse(`${name} is declared already, as something else.`);
    scope.define(name, scope.number(value));
  },
};
