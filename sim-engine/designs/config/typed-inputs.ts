// A task's inputs as people have them: keys, files, signatures in DER, and messages with the name of their hash.
import { sha1 } from '@noble/hashes/legacy';
import { sha224, sha256, sha384, sha512, sha512_224, sha512_256 } from '@noble/hashes/sha2';
import { sha3_224, sha3_256, sha3_384, sha3_512 } from '@noble/hashes/sha3';
import { fromBER, Integer, Sequence } from 'asn1js';
import { decodeText, InputError, quote } from '../../base';
import {
  bitLength,
  bytesToHex,
  encodeEdwards,
  hexToBytes,
  parseInteger,
  sameName,
  TASKS,
  toHex,
  withoutSeparators,
  type Curve,
  type Notation,
  type Point,
  type TaskName,
} from '../../math';
import { keyOrText } from './key-file';
import type { Key } from './key-structures';
import { isKey, pointOf } from './typed-job';

/** Text is hexadecimal. Bytes are a file's. */
export type GivenInput = string | Uint8Array | Key;

export const MAX_MESSAGE_BYTES = 50_000_000;

/** A key is told by its form. A message is whatever it is. */
export function readTaskInput(name: string, given: string | Uint8Array): GivenInput {
  const isRaw = given instanceof Uint8Array && given.length === 32;
  return sameName(name, 'key') || (sameName(name, 'public') && !isRaw) ? keyOrText(given) : given;
}

export const HASHES = {
  'SHA-1': sha1,
  'SHA-224': sha224,
  'SHA-256': sha256,
  'SHA-384': sha384,
  'SHA-512': sha512,
  'SHA-512/224': sha512_224,
  'SHA-512/256': sha512_256,
  'SHA3-224': sha3_224,
  'SHA3-256': sha3_256,
  'SHA3-384': sha3_384,
  'SHA3-512': sha3_512,
};

export function digestOf(message: Uint8Array, name: string): string {
  const plain = (text: string): string => text.replace(/sha-?2-/i, 'sha').replace('/', '');
  const hash = Object.entries(HASHES).find(([each]) => sameName(plain(each), plain(name)))?.[1];
  if (hash) return bytesToHex(hash(message));
  throw new InputError(
    `There is no hash ${quote(name)}. The hashes are ${Object.keys(HASHES).join(', ')}.`,
    'hash',
  );
}

const isHex = (text: string): boolean => /^[\da-f]*$/i.test(withoutSeparators(text));

/** Up to here, a file's bytes may well be printable by chance. */
const CHANCE_BYTES = 4;
const DIGEST_BYTES = Object.values(HASHES).map(({ outputLen }) => outputLen);

/** What a file says, if it is text. Otherwise its bytes are the value. */
function textOf(given: string | Uint8Array): string | undefined {
  if (typeof given === 'string') return given;
  const text = decodeText(given);
  const isText = given.length > CHANCE_BYTES && !/[^\P{Cc}\s]|\ufffd/u.test(text);
  // Anything after the byte-order mark of UTF-16 reads as letters.
  const isChance = given[0] >= 0xfe && !/[\da-f]{2}/i.test(text);
  return (isText && !isChance) || isHex(text) ? text : undefined;
}

function fromBase64(text: string): string | undefined {
  const letters = text.replace(/[\s=]/g, '').replaceAll('-', '+').replaceAll('_', '/');
  if (!/^[\w+/\s-]{20,}=*\s*$/.test(text) || letters.length % 4 === 1) return undefined;
  return bytesToHex(Uint8Array.from(atob(letters), (each) => each.charCodeAt(0)));
}

/** A sentence is Base64 too, and so is hexadecimal with a slip in it. Only a signature's form would show that. */
const isMeant = (text: string, decoded: string): boolean =>
  !/\s/.test(text) &&
  text.replace(/[\da-f]/gi, '').length > text.length / 4 &&
  DIGEST_BYTES.includes(decoded.length / 2);

/** A file holds the bytes themselves, or their hexadecimal or Base64, or what `openssl dgst` or `sha256sum` prints. */
function digitsOf(given: string | Uint8Array, name: string): string {
  const text = textOf(given)?.trim();
  if (text === undefined) return bytesToHex(given as Uint8Array);
  const printed = /^(?:.*\)\s*=\s*([\da-f:]+)|\\?([\da-f]{40,}) [ *].+)$/i.exec(text);
  // A file's name may be hexadecimal too, but it is not as long as the second half of a value.
  const isNamed = name === 'digest' && /^\w{40,} {2}\S{1,16}$/.test(text);
  if (isHex(text) && !isNamed) return withoutSeparators(text);
  if (printed) return withoutSeparators(printed[1] ?? printed[2]);
  const decoded = fromBase64(text);
  if (decoded && (name === 'signature' || isMeant(text, decoded))) return decoded;
  // Taken as bytes, such a text would be signed in place of the digest that it holds.
  if (name === 'digest' && typeof given !== 'string')
    throw new InputError(
      'The digest’s file holds text, but not one digest. If it is the message, give it as that, with the name of its hash.',
      name,
    );
  return text;
}

export const signatureDer = ({ r, s }: Point): Uint8Array =>
  new Uint8Array(new Sequence({ value: [r, s].map((each) => Integer.fromBigInt(each)) }).toBER());

/** From DER, or from r and s side by side. */
export function splitSignature(
  { id, order }: Curve,
  given: string | Uint8Array,
): { r: string; s: string } {
  const digits = digitsOf(given, 'signature').toLowerCase();
  const half = 2 * Math.ceil(bitLength(order!) / 8);
  const { result } = fromBER(hexToBytes(isHex(digits) ? digits.slice(0, 2000) : ''));
  const parts = result instanceof Sequence ? result.valueBlock.value : [];
  const [r, s] = parts.map((part) =>
    part instanceof Integer && part.valueBlock.valueHexView.length > 0 ? part.toBigInt() : -1n,
  );
  // DER has one way to write a signature. Taking others would let anyone make a second one from it.
  if (parts.length === 2 && r >= 0n && s >= 0n && bytesToHex(signatureDer({ r, s })) === digits)
    return { r: r.toString(16), s: s.toString(16) };
  if (digits.length === 2 * half && isHex(digits))
    return { r: digits.slice(0, half), s: digits.slice(half) };
  throw new InputError(
    `The signature is not in DER, nor is it r and s of ${half / 2} bytes each, as on ${id}.`,
    'signature',
  );
}

function messageOf(given: string | Uint8Array): Uint8Array {
  if (typeof given !== 'string') return given;
  const digits = withoutSeparators(given);
  if (isHex(digits) && digits.length % 2 === 0) return hexToBytes(digits);
  throw new InputError(
    'The message is given as whole bytes in hexadecimal, or as a file.',
    'message',
  );
}

/** In the form in which a configuration stores them. What the task does not know is left for it to refuse. */
export function storedInputs(
  curve: Curve,
  task: TaskName,
  given: Record<string, GivenInput>,
  notation: Notation = 'hex',
): Record<string, string> {
  const own = TASKS[task].inputs;
  const has = (name: string): boolean => own.some((each) => each.name === name);
  const stored: Record<string, string> = {};
  const put = (name: string, text: string): void => {
    if (name in stored) throw new InputError(`The input ${name} is given twice.`, name);
    stored[name] = text;
  };
  const entries = Object.entries(given).map(
    ([name, value]) => [name.trim().toLowerCase(), value] as const,
  );
  const [hash, message] = ['hash', 'message'].map(
    (wanted) => entries.find(([name]) => name === wanted)?.[1],
  );
  if (has('digest') && (hash === undefined) !== (message === undefined))
    throw new InputError(
      'A message goes with the name of its hash, such as hash=sha256. Or give its digest.',
      'hash',
    );
  for (const [name, value] of entries) {
    if (isKey(value)) {
      if (name !== 'public' || !has(name))
        throw new InputError(
          name === 'public' && TASKS[task].point
            ? `The task ${task} takes the public key as its point.`
            : `The input ${name} cannot be a key.`,
          name,
        );
      put(name, value.encoded ?? encodeEdwards(curve, pointOf(curve, value, 'hex')));
    } else if (name === 'message') {
      if (has('digest')) put('digest', digestOf(messageOf(value), String(hash)));
      else put(name, bytesToHex(messageOf(value)));
    } else if (name === 'signature' && has('r')) {
      for (const each of Object.entries(splitSignature(curve, value))) put(...each);
    } else if (name !== 'hash' || !has('digest')) {
      const isNumber = own.some((each) => each.name === name && !each.bytes);
      const text = isNumber ? textOf(value) : undefined;
      put(
        name,
        text !== undefined
          ? toHex(parseInteger(text, notation, `The input ${name}`, name), 0)
          : digitsOf(value, name),
      );
    }
  }
  return stored;
}
