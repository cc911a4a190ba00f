// A public key as OpenSSL reads it: a SubjectPublicKeyInfo (RFC 5480), in PEM.
import { BitString, ObjectIdentifier, Sequence } from 'asn1js';
import { hexToBytes, toHex, type Curve, type Point } from '../../math';

const EC_KEY = '1.2.840.10045.2.1';

/** For a curve that has an `oid`. */
export function publicKeyPem({ oid, field }: Curve, { x, y }: Point): string {
  const bits = 8 * Math.ceil(field.bits / 8);
  const algorithm = [EC_KEY, oid!].map((value) => new ObjectIdentifier({ value }));
  const key = new BitString({ valueHex: hexToBytes(`04${toHex(x, bits)}${toHex(y, bits)}`) });
  const der = new Sequence({ value: [new Sequence({ value: algorithm }), key] }).toBER();
  const lines = btoa(String.fromCharCode(...new Uint8Array(der))).match(/.{1,64}/g)!;
  return ['-----BEGIN PUBLIC KEY-----', ...lines, '-----END PUBLIC KEY-----', ''].join('\n');
}
