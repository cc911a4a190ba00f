// Sets a module's parameters for a field: its width, and its modulus if that is one.
import { InputError, quote } from '../../base';
import { bitLength, type Field } from '../../math';
import { bitsOf, valueOf, type CellNetlist } from '../netlist/netlist';
import type { Guess } from './roles';
import { refuse } from './sources';

export type Parameters = Record<string, string>;

/** As a Verilog constant. A plain number has 32 bits and a sign. */
export const constantOf = (value: bigint): string =>
  value < 2n ** 31n ? `${value}` : `${bitLength(value)}'h${value.toString(16)}`;

/** `256`, `0xc9` or `163'hc9`. */
export function parseConstant(name: string, text: string): string {
  const [, base, digits] = /^(?:\d*'s?([bodh])|0(?=[xbo]))?(.*)$/.exec(
    text.replace(/[\s_]/g, '').toLowerCase(),
  )!;
  const prefix = base
    ? { b: '0b', o: '0o', d: '', h: '0x' }[base]
    : /^[xbo]/.test(digits)
      ? '0'
      : '';
  if (!/^(0x[\da-f]{1,1000}|0b[01]{1,4000}|0o[0-7]{1,1000}|\d{1,1000})$/.test(prefix + digits))
    throw new InputError(
      `The parameter ${name} takes a whole number, such as 256, 0xc9 or 8'hc9, not ${quote(text)}.`,
      'unit',
    );
  return constantOf(BigInt(prefix + digits));
}

export function defaultsOf({ parameter_default_values = {} }: CellNetlist): [string, bigint][] {
  return Object.entries(parameter_default_values).flatMap(([name, digits]): [string, bigint][] =>
    /^[01]+$/.test(digits) ? [[name, valueOf(bitsOf(digits))]] : [],
  );
}

/** The width of its operands, before it is known which those are. */
export const operandBits = (ports: Guess[]): number =>
  Math.min(
    ...ports
      .filter(
        ({ role, input, bits }) => input && bits > 1 && (!role || role === 'a' || role === 'b'),
      )
      .map(({ bits }) => bits)
      .filter((bits, _, all) => bits + 2 >= Math.max(...all)),
  );

const MODULUS = /^(mod(ulus|ulo)?|.*prime|.*poly(nom.*)?|irr.*|.*_mod(ulus)?)$/i;
/** These may as well be a width. */
const LETTER = /^[pqmnf]$/i;

/** Settings that might give operands of the field's width, the likeliest first. A port may have a spare bit or two. */
export function widthSettings(
  defaults: [string, bigint][],
  bits: number,
  field: Field,
): Parameters[] {
  return [0, 1, 2].flatMap((spare) => {
    const names = defaults
      .filter(([name, value]) => value === BigInt(bits - spare) && !MODULUS.test(name))
      .map(([name]) => name);
    const isTopBit = (name: string): boolean => spare === 1 && /msb|top|high/i.test(name);
    const setting = (some: string[]): Parameters =>
      Object.fromEntries(some.map((name) => [name, `${field.bits - Number(isTopBit(name))}`]));
    return (
      names.length > 1 ? [names, ...names.map((name) => [name])] : names.map((name) => [name])
    ).map(setting);
  });
}

/** A polynomial keeps its top term only if the default has one. */
export function modulusSetting(
  defaults: [string, bigint][],
  bits: number,
  field: Field,
): Parameters {
  const fits = (value: bigint): boolean =>
    value % 2n === 1n &&
    Math.abs(Number(value) - bits) > 2 &&
    (field.kind === 'binary' || 2 * bitLength(value) > bits);
  const named = defaults.filter(
    ([name, value]) => MODULUS.test(name) || (LETTER.test(name) && fits(value)),
  );
  if (named.length !== 1) return {};
  const [[name, usual]] = named;
  const modulus =
    bitLength(usual) > bits ? field.modulus : BigInt.asUintN(field.bits, field.modulus);
  return modulus === usual ? {} : { [name]: constantOf(modulus) };
}

/** With the module's own spelling of each name. */
export function givenParameters(given: Parameters, names: string[]): Parameters {
  const known = (name: string): string =>
    names.find((each) => each === name) ??
    names.find((each) => each.toLowerCase() === name.toLowerCase()) ??
    refuse(
      `There is no parameter ${name}. ${names.length > 0 ? `There ${names.length > 1 ? 'are' : 'is'} ${names.join(', ')}.` : 'The module has none.'}`,
    );
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [known(name), value]));
}
