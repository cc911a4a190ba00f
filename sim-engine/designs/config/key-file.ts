// What is given as a scalar or a point may be a key: in PEM, in DER, or as OpenSSL prints one.
import { decodeText, InputError } from '../../base';
import { bytesToHex, modelOf, parseScalar } from '../../math';
import { refuseOversize } from './json';
import {
  DAMAGED,
  ENCRYPTED,
  namedCurve,
  ONLY_PARAMETERS,
  otherAlgorithm,
  parseDerKey,
  withPublic,
  type Key,
} from './key-structures';

export const MAX_KEY_BYTES = 100_000;

/** First bytes: of a DER key, of a curve's parameters alone, and of a point in SEC 1's bytes. */
const [SEQUENCE, OBJECT_IDENTIFIER, SEC1_FORMS] = [0x30, 0x06, [2, 3, 4, 6, 7]];

function fromBase64(body: string): Uint8Array {
  try {
    // A key that was copied out of JSON or source code has its line breaks spelt out.
    return Uint8Array.from(atob(body.replace(/\\[rn]|\s/g, '')), (each) => each.charCodeAt(0));
  } catch {
    throw new InputError(DAMAGED);
  }
}

/** RFC 7468. Text between the blocks is comment. */
function parsePem(text: string): Key {
  const blocks = text
    .split('-----BEGIN ')
    .slice(1)
    .map((block) => /^([^-]*)-----([^]*?)-----END /.exec(block) ?? [block, '', '']);
  const keys = blocks.filter(([, label]) => !label.endsWith('PARAMETERS'));
  if (keys.length === 0) throw new InputError(ONLY_PARAMETERS);
  if (keys.length > 1)
    throw new InputError(`It holds ${keys.length} keys or certificates. Give just one.`);
  const [[, label, body]] = keys;
  if (/ENCRYPTED/.test(label + body.slice(0, 40))) throw new InputError(ENCRYPTED);
  if (/^(RSA|DSA) /.test(label)) throw otherAlgorithm(label.slice(0, 3));
  if (label.startsWith('OPENSSH'))
    throw new InputError('The key is in OpenSSH’s form. "ssh-keygen -p -m PKCS8" converts it.');
  if (!/KEY$|^CERTIFICATE$|^$/.test(label))
    throw new InputError(`It holds a block ${label}, and no key.`);
  return parseDerKey(fromBase64(body));
}

/** What `openssl pkey -text` prints. */
function parsePrinted(text: string, name: string): Key {
  const curve = namedCurve(name);
  const [secret, point] = ['priv', 'pub'].map(
    (label) => new RegExp(`${label}:((?:\\s*[\\da-f]{2}:)*\\s*[\\da-f]{2})`).exec(text)?.[1],
  );
  const notation = modelOf(curve).rfc7748 ? 'bytes' : 'hex';
  if (secret) return { curve, scalar: parseScalar(curve, secret, notation) };
  if (point) return withPublic({ curve }, point);
  throw new InputError(ONLY_PARAMETERS);
}

function readText(text: string): Key | string {
  if (text.includes('-----BEGIN ')) return parsePem(text);
  if (text.includes('-----END ')) throw new InputError(DAMAGED);
  const [, oid, algorithm] = /ASN1 OID: *(\S+)|(X25519) P\w+-Key/.exec(text) ?? [];
  return oid || algorithm ? parsePrinted(text, oid ?? algorithm) : text;
}

/** The key that `given` holds, or else its text. */
export function keyOrText(given: string | Uint8Array): Key | string {
  refuseOversize(given.length, 'It', MAX_KEY_BYTES);
  if (typeof given === 'string') return readText(given);
  const text = decodeText(given);
  // Among the tags of every DER key are control characters, which no text has.
  if (!/[^\P{Cc}\s]/u.test(text)) return readText(text);
  if (given[0] === SEQUENCE || (given[0] === OBJECT_IDENTIFIER && given[1] === given.length - 2))
    return parseDerKey(given);
  if (SEC1_FORMS.includes(given[0])) return bytesToHex(given);
  throw new InputError('It is neither text nor a key in DER.');
}
