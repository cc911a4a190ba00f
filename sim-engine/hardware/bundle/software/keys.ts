// What the drivers must know in order to read a key of their curve.
import { BitString, ObjectIdentifier, Sequence } from 'asn1js';
import { bytesToHex, modelOf, type Curve } from '../../../math';
import { cBytes, type Definitions } from './definitions';

const EC_PUBLIC_KEY = '1.2.840.10045.2.1';

const identifier = (value: string): ObjectIdentifier => new ObjectIdentifier({ value });

/** All of a SubjectPublicKeyInfo (RFC 5480, RFC 8410) that comes before its point. */
function keyPrefix(curve: Curve, oid: string): Uint8Array {
  const { rfc7748 } = modelOf(curve);
  const bytes = Math.ceil(curve.field.bits / 8);
  const valueHex = new Uint8Array(rfc7748 ? bytes : 1 + 2 * bytes);
  const algorithm = new Sequence({
    value: (rfc7748 ? [oid] : [EC_PUBLIC_KEY, oid]).map(identifier),
  });
  const whole = new Sequence({ value: [algorithm, new BitString({ valueHex })] });
  return new Uint8Array(whole.toBER()).slice(0, -valueHex.length);
}

export function keyDefinitions(curve: Curve): Record<'c' | 'python', Definitions> {
  const { id, oid } = curve;
  const { rfc7748 } = modelOf(curve);
  return {
    c: {
      LOWEST_BYTE_FIRST: Number(!!rfc7748),
      ...(oid && curve.kind !== 'edwards' && { KEY_PREFIX: cBytes(keyPrefix(curve, oid)) }),
    },
    python: {
      CURVE: `"${id}"`,
      OID: oid ? `"${bytesToHex(new Uint8Array(identifier(oid).toBER()).slice(2))}"` : 'None',
      BYTE_ORDER: rfc7748 ? '"little"' : '"big"',
    },
  };
}
