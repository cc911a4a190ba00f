// The ASN.1 of a key: ECPrivateKey (RFC 5915), PKCS #8 (RFC 5958), SubjectPublicKeyInfo (RFC 5480,
// and RFC 8410 for X25519 and Ed25519), and the certificate that holds one (RFC 5280).
import {
  BitString,
  Constructed,
  fromBER,
  Integer,
  ObjectIdentifier,
  OctetString,
  Sequence,
  type AsnType,
} from 'asn1js';
import { InputError, unlessRefused } from '../../base';
import {
  bytesToHex,
  CURVES,
  ed25519Scalar,
  findCurve,
  withoutSeparators,
  modelOf,
  ownCurve,
  parseByteString,
  parseCoordinates,
  parseField,
  parsePoint,
  tooWide,
  type Curve,
  type CurveText,
  type Point,
} from '../../math';

export interface Key {
  curve: Curve;
  /** Present if the key spells out a curve that is not in the list. */
  own?: CurveText;
  /** A private key has a scalar, and a public key a point. */
  scalar?: bigint;
  point?: Point;
  /** An Ed25519 public key is kept as its string, since whether that is a point is for the core to say. */
  encoded?: string;
}

const OID = {
  ecKey: '1.2.840.10045.2.1',
  primeField: '1.2.840.10045.1.1',
  x25519: '1.3.101.110',
  ed25519: '1.3.101.112',
};
const OTHER_ALGORITHMS: Record<string, string> = {
  '1.2.840.113549.1.1.1': 'RSA',
  '1.2.840.113549.1.1.10': 'RSA',
  '1.2.840.113549.1.3.1': 'Diffie-Hellman modulo a prime',
  '1.2.840.10040.4.1': 'DSA',
  '1.3.101.111': 'X448',
  '1.3.101.113': 'Ed448',
};
/** PKCS #5's schemes, and PKCS #12's. */
const ENCRYPTION = /^1\.2\.840\.113549\.1\.(5|12\.1)\./;

export const ENCRYPTED =
  'The key is encrypted. "openssl pkey -in KEY -out PLAIN" writes a copy without the passphrase.';
export const ONLY_PARAMETERS =
  'It holds a curve’s parameters, but no key. "openssl ecparam -genkey" makes one.';
export const DAMAGED = 'The key is damaged, or cut short.';

export const otherAlgorithm = (name: string): InputError =>
  new InputError(
    `The key is for ${name}. Keys of elliptic curves (EC), of X25519 and of Ed25519 are read.`,
  );

function as<T>(type: abstract new () => T, node: unknown): T {
  if (node instanceof type) return node;
  throw new InputError(DAMAGED);
}

const partsOf = (node: unknown): AsnType[] => as(Constructed, node).valueBlock.value;
const oidOf = (node: unknown): string => as(ObjectIdentifier, node).getValue();
const octetsOf = (node: unknown): Uint8Array => as(OctetString, node).valueBlock.valueHexView;
const integerOf = (node: unknown): bigint => as(Integer, node).toBigInt();
const unsigned = (node: unknown): bigint => BigInt(`0x0${bytesToHex(octetsOf(node))}`);
const hex = (value: bigint): string => `0x${value.toString(16)}`;
const isTagged = ({ idBlock }: AsnType, tag: number): boolean =>
  idBlock.tagClass === 3 && idBlock.tagNumber === tag;

function parseDer(bytes: Uint8Array): AsnType {
  const { offset, result } = fromBER(bytes, { parseEmbedded: false });
  if (offset < 0) throw new InputError(DAMAGED);
  return result;
}

/** x^m + 1, and one or three terms between. */
function polynomialOf(node: unknown): bigint {
  const [degree, , terms] = partsOf(node);
  const exponents = [degree, ...(terms instanceof Sequence ? partsOf(terms) : [terms])];
  return exponents.map(integerOf).reduce((sum, exponent) => {
    if (exponent < 0n || exponent > 999n) throw new InputError(DAMAGED);
    return sum | (1n << exponent);
  }, 1n);
}

/** SEC 1's SpecifiedECDomain: a curve by its numbers. */
function specifiedCurve(node: unknown): Key {
  const [, fieldId, equation, generator, order] = partsOf(node);
  const [fieldType, size] = partsOf(fieldId);
  const prime = oidOf(fieldType) === OID.primeField;
  const modulus = prime ? integerOf(size) : polynomialOf(size);
  const [a, b] = [0, 1].map((i) => unsigned(partsOf(equation)[i]));
  const kind = prime ? 'prime' : 'binary';
  const draft: Curve = {
    id: 'of the key',
    kind: prime ? 'weierstrass' : 'binary',
    field: parseField({ field: kind, modulus: hex(modulus) }),
    ...{ a, b, base: {}, scalarBits: 0, generated: true },
  };
  const { x, y } = parseCoordinates(draft, { x: bytesToHex(octetsOf(generator)) }, 'hex', 'point');
  const listed = CURVES.find(
    (each) =>
      each.kind === draft.kind &&
      [each.field.modulus, each.a, each.b, each.base.x, each.base.y].join() ===
        [modulus, a, b, x, y].join(),
  );
  if (listed) return { curve: listed };
  const own: CurveText = {
    field: kind,
    ...{ modulus: hex(modulus), a: hex(a), b: hex(b), x: hex(x), y: hex(y) },
    order: hex(integerOf(order)),
  };
  return { curve: ownCurve(own), own };
}

function curveOf(parameters: unknown): Key {
  if (parameters instanceof Sequence) return specifiedCurve(parameters);
  if (!(parameters instanceof ObjectIdentifier))
    throw new InputError('The key does not say which curve it is for.');
  return { curve: namedCurve(parameters.getValue()) };
}

export function namedCurve(name: string): Curve {
  if (tooWide(name) || unlessRefused(() => findCurve(name))) return findCurve(name);
  throw new InputError(
    `The key is for the curve ${name}, which is not in the list. "openssl ec -in KEY -param_enc explicit" writes it with the curve’s numbers, and that is read as a curve of your own.`,
  );
}

/** From an AlgorithmIdentifier. */
function algorithmOf(node: unknown): Key {
  const [algorithm, parameters] = partsOf(node);
  const oid = oidOf(algorithm);
  if (oid === OID.ecKey) return curveOf(parameters);
  if (oid === OID.x25519 || oid === OID.ed25519) return curveOf(algorithm);
  if (ENCRYPTION.test(oid)) throw new InputError(ENCRYPTED);
  throw otherAlgorithm(OTHER_ALGORITHMS[oid] ?? `the algorithm ${oid}`);
}

/** A public key's bytes: SEC 1's, or for X25519 RFC 7748's. */
export function withPublic(key: Key, digits: string): Key {
  if (key.curve.oid === OID.ed25519) return { ...key, encoded: withoutSeparators(digits) };
  const notation = modelOf(key.curve).rfc7748 ? 'bytes' : 'hex';
  return { ...key, point: parsePoint(key.curve, { x: digits }, notation) };
}

function ecPrivateKey([, secret, ...optional]: AsnType[], outer?: Key): Key {
  const parameters = optional.find((each) => isTagged(each, 0));
  return { ...(outer ?? curveOf(parameters && partsOf(parameters)[0])), scalar: unsigned(secret) };
}

function pkcs8([, algorithm, wrapped]: AsnType[]): Key {
  const key = algorithmOf(algorithm);
  const inner = parseDer(octetsOf(wrapped));
  if (key.curve.oid === OID.ed25519)
    return { ...key, scalar: ed25519Scalar(bytesToHex(octetsOf(inner))) };
  if (!modelOf(key.curve).rfc7748) return ecPrivateKey(partsOf(inner), key);
  return { ...key, scalar: parseByteString(bytesToHex(octetsOf(inner)), 'The key', 'scalar') };
}

function publicKey([algorithm, bits]: AsnType[]): Key {
  const key = algorithmOf(algorithm);
  return withPublic(key, bytesToHex(as(BitString, bits).valueBlock.valueHexView));
}

/** The structures are told apart by the types of their first parts. */
export function parseDerKey(bytes: Uint8Array): Key {
  const whole = parseDer(bytes);
  if (whole instanceof ObjectIdentifier) throw new InputError(ONLY_PARAMETERS);
  const parts = partsOf(whole);
  const [first, second] = parts;
  if (first instanceof Integer) {
    if (second instanceof Integer) throw otherAlgorithm('RSA or DSA');
    return second instanceof OctetString ? ecPrivateKey(parts) : pkcs8(parts);
  }
  if (!(second instanceof Sequence)) return publicKey(parts);
  // A certificate's key follows its serial number, signature, issuer, validity and subject.
  return publicKey(partsOf(partsOf(first).filter((each) => !isTagged(each, 0))[5]));
}
