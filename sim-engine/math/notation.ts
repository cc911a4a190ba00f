// The ways in which a scalar or a coordinate is written. Whatever is stored is in `hex`.
import { InputError, quote } from '../base';
import { parseHex, refuseLongNumber, toHex } from './integers';
import { parseByteString, toByteString } from './models/montgomery/x25519';

/** `bytes` is RFC 7748's string, lowest byte first. */
export type Notation = 'hex' | 'decimal' | 'bytes';

/** A number that is refused as hexadecimal, and would be right as decimal. */
export class DecimalError extends InputError {}

/** Small fields are for checking by hand, so their values come in a second notation too. */
export const BY_HAND_BITS = 16;

/** With `0x` a number is hexadecimal even here. */
function parseDecimal(text: string, what: string, field: string): bigint {
  if (/^\s*0x/i.test(text)) return parseHex(text, what, field);
  refuseLongNumber(text, what, field);
  const digits = text.replace(/[\s_]/g, '');
  if (digits === '') throw new InputError(`${what} is empty: give it in decimal.`, field);
  const stray = /\D/u.exec(digits)?.[0];
  if (stray === undefined) return BigInt(digits);
  const advice = /[a-f]/i.test(stray) ? ' Put 0x before a hexadecimal number.' : '';
  throw new InputError(`${what} is not decimal: it contains ${quote(stray)}.${advice}`, field);
}

const PARSERS = { hex: parseHex, decimal: parseDecimal, bytes: parseByteString };

export function parseInteger(
  text: string,
  notation: Notation,
  what: string,
  field: string,
): bigint {
  return PARSERS[notation](text, what, field);
}

export function formatInteger(value: bigint, bits: number, notation: Notation): string {
  if (notation === 'bytes') return toByteString(value);
  return notation === 'hex' ? toHex(value, bits) : String(value);
}
