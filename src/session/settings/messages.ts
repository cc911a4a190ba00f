// The messages that this tab has hashed. A configuration holds only the digest, so Back finds its message here.
import { digestOf } from '../../../sim-engine/designs';
import { EXAMPLE_MESSAGE } from '../../../sim-engine/math';

export interface Message {
  hash: string;
  bytes: Uint8Array;
  /** One of these two is there. */
  text?: string;
  fileName?: string;
}

const EXAMPLE: Message = {
  hash: 'SHA-256',
  bytes: EXAMPLE_MESSAGE,
  text: new TextDecoder().decode(EXAMPLE_MESSAGE),
};

/** A file may be large. */
const KEPT_FILES = 2;

const messages = new Map([[digestOf(EXAMPLE.bytes, EXAMPLE.hash), EXAMPLE]]);

export const messageBehind = (digest: string): Message | undefined => messages.get(digest);

export function remember(digest: string, message: Message): void {
  messages.delete(digest);
  messages.set(digest, message);
  const files = [...messages].filter(([, { fileName }]) => fileName);
  for (const [old] of files.slice(0, -KEPT_FILES)) messages.delete(old);
}
