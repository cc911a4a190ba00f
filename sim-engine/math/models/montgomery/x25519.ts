// The conventions of RFC 7748: clamped scalars, and byte strings with the lowest byte first.
import { InputError } from '../../../base';
import { hexDigits, toHex } from '../../integers';

const BYTES = 32;
/** The cofactor is 8. */
export const CLAMPED_LOW_BITS = 3;

/** Clears bit 255 and the low three bits, and sets bit 254. */
export function clampScalar(scalar: bigint): bigint {
  const low = BigInt(CLAMPED_LOW_BITS);
  return ((BigInt.asUintN(255, scalar) >> low) << low) | (1n << 254n);
}

const reverseBytes = (digits: string): string => digits.match(/../g)!.reverse().join('');

export function toByteString(value: bigint): string {
  return reverseBytes(toHex(value, 8 * BYTES));
}

/** Leading zeros matter in a byte string, so only one of the full length is taken. */
export function parseByteString(text: string, what: string, field: string): bigint {
  const digits = hexDigits(text.replaceAll(',', ' '), what, field);
  if (digits.length !== 2 * BYTES) {
    throw new InputError(
      `${what} has ${digits.length} hex digits; an RFC 7748 byte string has exactly ${2 * BYTES}.`,
      field,
    );
  }
  return BigInt(`0x${reverseBytes(digits)}`);
}
