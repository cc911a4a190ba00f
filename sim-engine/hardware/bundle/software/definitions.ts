// The numbers that the C driver and the Python script share, and how each language writes them.
import {
  bitField,
  coordinateBits,
  defaultScalar,
  modelOf,
  referenceMultiply,
  toHex,
  type Curve,
  type Point,
} from '../../../math';
import { DEFAULT_BAUD, UART, UART_TIMEOUT_MS } from '../../../model';
import {
  ADDRESS_BITS,
  BASE_ADDRESS,
  definitionsOf,
  REGISTER_BITS,
  wordsFor,
  type Register,
} from '../../bus/register-map';

export type Definitions = Record<string, number | string>;

/** What one kind of hardware adds to the files that all have. */
export interface Software {
  /** For both languages. */
  numbers: Definitions;
  c: Definitions;
  python: Definitions;
  /** By name in the bundle. */
  files: Record<string, string>;
}

const SOURCES = import.meta.glob<string>('./*/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const source = (path: string): string => SOURCES[`./${path}`];

export const hex = (value: number | bigint): string => `0x${value.toString(16)}`;

/** A C initialiser of so many bits, as words, lowest first. */
export function cWords(value: bigint, bits: number): string {
  const word = (i: number): string =>
    toHex(bitField(value, i * REGISTER_BITS, REGISTER_BITS), REGISTER_BITS);
  return `{${Array.from({ length: wordsFor(bits) }, (_, i) => `0x${word(i)}`).join(', ')}}`;
}

export const cBytes = (bytes: Uint8Array): string => `{${bytes.join(', ')}}`;

export const pythonList = (items: string[]): string =>
  `[\n${items.map((item) => `    ${item},\n`).join('')}]`;
export const cList = (items: string[]): string =>
  `{ \\\n${items.map((item) => `  ${item}, \\\n`).join('')}}`;

export function commonNumbers(curve: Curve, registers: Register[]): Definitions {
  const offsets = Object.entries(definitionsOf(registers));
  return {
    COORDINATES: modelOf(curve).coordinates.length,
    FIELD_BITS: curve.field.bits,
    COORDINATE_BITS: coordinateBits(curve),
    WORDS: wordsFor(curve.field.bits),
    ZERO_IS_INFINITY: Number(!!modelOf(curve).rfc7748),
    SCALAR_BITS: curve.scalarBits,
    SCALAR_WORDS: wordsFor(curve.scalarBits),
    ...Object.fromEntries(offsets.map(([name, value]) => [name, hex(value)])),
    ...Object.fromEntries(
      Object.entries(UART).map(([name, letter]) => [`UART_${name}`, hex(letter.charCodeAt(0))]),
    ),
    UART_TIMEOUT_MS,
    BAUD: DEFAULT_BAUD,
    BASE: hex(BASE_ADDRESS),
    ADDRESS_BYTES: hex(2 ** ADDRESS_BITS),
  };
}

/** The example's two scalars, and from the reference arithmetic the base point times both. */
export function exampleOf(curve: Curve): Definitions {
  const point = (value: Point): string =>
    `{${cList(Object.values(value).map((each) => cWords(each, curve.field.bits)))}}`;
  const alice = defaultScalar(curve);
  // On a small curve a secret may be a multiple of the order, and then the next one is not.
  for (let bob = alice / 3n; ; bob++) {
    const sent = referenceMultiply(curve, bob, curve.base);
    if (typeof sent === 'string') continue;
    const shared = referenceMultiply(curve, alice, sent);
    if (typeof shared === 'string')
      return exampleOf({ ...curve, scalarBits: curve.scalarBits - 1 });
    return {
      BASE_POINT: point(curve.base),
      EXAMPLE_FIRST: cWords(alice, curve.scalarBits),
      EXAMPLE_SECOND: cWords(bob, curve.scalarBits),
      EXAMPLE_PRODUCT: point(shared),
    };
  }
}

export function pythonCurve({ kind, field, a, b, base, order = 0n }: Curve): Definitions {
  return {
    KIND: `"${kind}"`,
    MODULUS: hex(field.modulus),
    ORDER: hex(order),
    CURVE_A: hex(a),
    CURVE_B: hex(b),
    BASE_POINT: `(${Object.values(base).map(hex).join(', ')},)`,
  };
}
