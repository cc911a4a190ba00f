import { InputError, quote } from '../base';

const MAX_CHARACTERS = 4096;

export function bitLength(value: bigint): number {
  return value === 0n ? 0 : value.toString(2).length;
}

/** The bits that it takes to tell `count` things apart. */
export function bitsFor(count: number): number {
  return count <= 1 ? 0 : 32 - Math.clz32(count - 1);
}

/** `bits` bits of `value`, from bit `from` upward. */
export function bitField(value: bigint, from: number, bits: number): bigint {
  return BigInt.asUintN(bits, value >> BigInt(from));
}

/** Lowercase, and padded to the digits that `bits` bits need. */
export function toHex(value: bigint, bits: number): string {
  return value.toString(16).padStart(Math.ceil(bits / 4), '0');
}

export const bytesToHex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => toHex(BigInt(byte), 8)).join('');

export function refuseLongNumber(text: string, what: string, field: string): void {
  if (text.length > MAX_CHARACTERS)
    throw new InputError(`${what} is longer than ${MAX_CHARACTERS} characters.`, field);
}

/** Hex as people paste it has `0x`, spaces, line breaks, colons and underscores. */
export function withoutSeparators(text: string): string {
  return text
    .split(/[\s:_]+/)
    .map((group) => group.replace(/^0x/i, ''))
    .join('');
}

export function hexDigits(text: string, what: string, field: string): string {
  refuseLongNumber(text, what, field);
  const digits = withoutSeparators(text);
  if (digits === '') throw new InputError(`${what} is empty: give it in hexadecimal.`, field);
  const stray = /[^0-9a-f]/iu.exec(digits);
  if (stray) {
    throw new InputError(`${what} is not hexadecimal: it contains ${quote(stray[0])}.`, field);
  }
  return digits;
}

/** Reads a big-endian integer. */
export function parseHex(text: string, what: string, field: string): bigint {
  return BigInt(`0x${hexDigits(text, what, field)}`);
}

/** Writes `value` into `count` little-endian 32-bit limbs. */
export function writeLimbs(value: bigint, limbs: Uint32Array, at: number, count: number): void {
  for (let i = 0; i < count; i++, value >>= 32n) limbs[at + i] = Number(value & 0xffffffffn);
}

export function readLimbs(limbs: Uint32Array, at: number, count: number): bigint {
  let value = 0n;
  for (let i = count - 1; i >= 0; i--) value = (value << 32n) | BigInt(limbs[at + i]);
  return value;
}

/** Of a byte string in hexadecimal. */
const reversed = (digits: string): string => (digits.match(/../g) ?? []).reverse().join('');

export const fromLittleEndian = (digits: string): bigint => BigInt(`0x0${reversed(digits)}`);

export const toLittleEndian = (value: bigint, bytes: number): string =>
  reversed(toHex(value, 8 * bytes));

export const hexToBytes = (digits: string): Uint8Array =>
  Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));
