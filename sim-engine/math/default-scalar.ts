import type { Curve } from './curve';
import { bitField } from './integers';

/** The first fractional bits of π: fixed for good, and about half of them are ones. */
const PI_BITS = 0x243f6a8885a308d313198a2e03707344a4093822299f31d0082efa98ec4e6c89452821e638d01377n;

/** A fixed scalar of the curve's full length, below the order wherever the order leaves room. */
export function defaultScalar(curve: Curve): bigint {
  const top = 1n << BigInt(curve.scalarBits - 1);
  // Wider curves take the bits twice.
  const low = bitField((PI_BITS << 320n) | PI_BITS, 640 - curve.scalarBits, curve.scalarBits - 1);
  // An order just above a power of two would force a long run of zeros.
  const room = (curve.order ?? 0n) - top;
  return top + (room > top >> 4n ? low % room : low);
}
