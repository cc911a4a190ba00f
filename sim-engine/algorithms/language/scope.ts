// What the names of a text stand for: numbers, places, points and tables.
import { quote } from '../../base';
import { bitLength, coefficientsOf } from '../../math';
import { at, INDEXES, type Index, type Place, type Variable } from '../../model';
import type { MachineFacts } from '../exchange';
import { BLIND, blindBits, LAMBDA } from '../randomise';
import { refuse } from './lines';
import { evaluate } from './numbers';

/** One place, or a point's. With `size` they are tables. An `integer` lies in slots, lowest first. */
export interface Storage {
  places: Place[];
  size?: number;
  integer?: boolean;
}

export type Meaning = bigint | Storage;

/** A design's choices, which a text reads as numbers. */
export type Settings = Record<string, number | boolean | undefined>;

export const NAME = String.raw`[A-Za-z]\w*`;
/** Of a formula, a block or a library. */
export const ID = String.raw`[A-Za-z][\w-]*`;
export const PLACE = String.raw`${NAME}(?:\s*\[[^\]]*\])?(?:\.${NAME})?`;
const PLACE_PARTS = new RegExp(String.raw`^(${NAME})(?:\s*\[([^\]]*)\])?(?:\.(${NAME}))?$`);
const INDEXED = new RegExp(String.raw`^(?:(.*)\^)?\s*(${INDEXES.slice(1).join('|')})\s*$`);

function curveNumbers({ curve }: MachineFacts): Record<string, bigint | undefined> {
  const { field, a, b, base, order, cofactor } = curve;
  const [first, second] = coefficientsOf(curve);
  return { p: field.modulus, [first]: a, [second]: b, gx: base.x, gy: base.y, n: order, cofactor };
}

function machineNumbers(target: MachineFacts): Settings {
  const { curve, shifterBits, slotBits, montgomeryBits, readsWholeSlots } = target;
  const shapes = ['weierstrass', 'binary', 'montgomery', 'edwards'];
  return {
    ...Object.fromEntries(shapes.map((shape) => [shape, curve.kind === shape])),
    bits: curve.field.bits,
    order_bits: bitLength(curve.order ?? 0n),
    length: shifterBits,
    slot_bits: slotBits,
    radix_bits: montgomeryBits,
    whole_slots: readsWholeSlots,
    halves: target.halves,
    blind_bits: blindBits(curve),
  };
}

export class Scope {
  readonly variables = new Map<string, Variable>();
  coordinates: string[] = [];
  /** A number of the curve has been read. */
  readsCurve = false;
  private readonly global = new Map<string, Meaning>();
  /** Those of the macros that are being expanded, and of the loops that are being unrolled. */
  private local = new Map<string, Meaning>();
  private readonly ofCurve: Record<string, bigint | undefined>;
  private readonly given: Settings;

  constructor(target: MachineFacts, settings: Settings) {
    this.ofCurve = curveNumbers(target);
    this.given = { ...machineNumbers(target), ...settings };
  }

  find(name: string): Meaning | undefined {
    return this.local.get(name) ?? this.global.get(name);
  }

  define(name: string, meaning: Meaning): void {
    this.global.set(name, meaning);
  }

  within(names: [string, Meaning][], run: () => void): void {
    const outer = this.local;
    this.local = new Map([...outer, ...names]);
    run();
    this.local = outer;
  }

  /** Declaring a thing again, as two libraries may, does nothing. */
  declare(variable: Variable, isDrawn = false): Storage {
    const { name, size } = variable;
    const known = this.variables.get(name);
    const valueOf = ({ exchange }: Variable): bigint | undefined =>
      exchange?.kind === 'constant' ? exchange.value : undefined;
    if (known ? known.size !== size || valueOf(known) !== valueOf(variable) : this.global.has(name))
      refuse(`${name} is declared already, as something else.`);
    // Hosts know these by their names, and would write over any other value.
    if ([LAMBDA, BLIND].includes(name) && !isDrawn)
      refuse(`${name} is the name of a random number from the host. Choose another name.`);
    if (!known) this.variables.set(name, variable);
    this.define(name, { places: [at(name)], size });
    return this.global.get(name) as Storage;
  }

  number(text: string): bigint {
    return evaluate(text, (name) => {
      const own = this.find(name);
      if (typeof own === 'bigint') return own;
      if (Object.hasOwn(this.given, name)) return BigInt(this.given[name] ?? 0);
      if (!Object.hasOwn(this.ofCurve, name))
        refuse(
          own
            ? `${name} has a value only as the core runs, so it cannot stand in a number.`
            : `There is no number ${name}. There are ${Object.keys({ ...this.ofCurve, ...this.given }).join(', ')}.`,
        );
      this.readsCurve = true;
      return this.ofCurve[name] ?? refuse(`This curve has no ${name}.`);
    });
  }

  count(text: string, least: number, most: number, what: string): number {
    const value = this.number(text);
    if (value < least || value > most) refuse(`${what} must be ${least} to ${most}, not ${value}.`);
    return Number(value);
  }

  /** Nothing if `text` names no storage. */
  storage(text: string): Storage | undefined {
    const [, name, index, coordinate] = PLACE_PARTS.exec(text) ?? [];
    const whole = this.find(name);
    if (typeof whole !== 'object') return undefined;
    const picked = index === undefined ? whole : this.entry(name, whole, index);
    if (!coordinate) return picked;
    const place = picked.places.length > 1 && picked.places[this.coordinates.indexOf(coordinate)];
    return place ? { ...picked, places: [place] } : refuse(`${name} has no ${coordinate}.`);
  }

  places(text: string): Place[] {
    const storage = this.storage(text) ?? this.unknown(text);
    if (storage.size) refuse(`${text} is a table. Name one entry, such as ${text}[0].`);
    return storage.places;
  }

  /** What a macro is given. A constant such as `a` is storage, though it is a number too. */
  meaning(text: string): Meaning {
    return this.storage(text) ?? this.number(text);
  }

  unknown(text: string): never {
    const near = [...this.global.keys()].find(
      (name) => name !== text && name.toLowerCase() === text.toLowerCase(),
    );
    return refuse(
      near
        ? `${text} has no value. Names are case-sensitive: is it ${near}?`
        : `${quote(text)} has no value. To keep one from block to block, declare it as a variable.`,
    );
  }

  private entry(name: string, { places, size }: Storage, text: string): Storage {
    if (!size) refuse(`${name} is no table, so it has no entries.`);
    const [, offset = '0', index = 'direct'] = INDEXED.exec(text) ?? [text, text];
    const element = this.count(offset, 0, size - 1, `An entry of ${name}`);
    return { places: places.map(({ variable }) => at(variable, element, index as Index)) };
  }
}
