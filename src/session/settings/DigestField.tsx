// What ECDSA signs: a digest, given as it is or as a message with the name of its hash.
import { useState, type ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { digestOf, HASHES, MAX_MESSAGE_BYTES } from '../../../sim-engine/designs';
import { enterInputs } from './enter';
import styles from './fields.module.css';
import { InputBox } from './InputBox';
import { jobOf } from './job-of';
import { messageBehind, remember, type Message } from './messages';

/** In the menu of hashes. */
const DIGEST = 'digest';

function enterMessage(message: Message): void {
  const digest = digestOf(message.bytes, message.hash);
  enterInputs({ digest });
  remember(digest, message);
}

export function DigestField({ digest }: { digest: string }): ReactElement {
  const message = messageBehind(digest);
  // The menu's choice lasts as long as the digest. After that, it follows what is behind the new one.
  const [chosen, setChosen] = useState<{ hash: string; over: string }>();
  const hash = chosen?.over === digest ? chosen.hash : (message?.hash ?? DIGEST);
  const asMessage = hash !== DIGEST;
  const chooseHash = (next: string): void => {
    const hashesAgain = message && next !== DIGEST && next !== message.hash;
    setChosen(hashesAgain ? undefined : { hash: next, over: digest });
    if (hashesAgain) enterMessage({ ...message, hash: next });
  };
  const menu = (
    <select aria-label="Hash" value={hash} onChange={({ target }) => chooseHash(target.value)}>
      {Object.keys(HASHES).map((name) => (
        <option key={name} value={name}>
          Hash it with {name}
        </option>
      ))}
      <option value={DIGEST}>It is a digest already</option>
    </select>
  );
  const enterText = (given: string | Uint8Array, fileName?: string): string => {
    const text = typeof given === 'string' ? given : undefined;
    const bytes = typeof given === 'string' ? new TextEncoder().encode(given) : given;
    enterMessage({ hash, bytes, text, fileName });
    return text ?? '';
  };
  const size =
    message &&
    `${formatCount(message.bytes.length)} ${message.bytes.length === 1 ? 'byte' : 'bytes'}`;
  const shape = asMessage
    ? {
        id: 'message',
        name: 'message',
        label: 'Message',
        help: 'Type it, or drop its file here. Text is hashed as UTF-8, with no line end added. Only the digest goes to the core, or into a link.',
        text: message?.text ?? '',
        placeholder:
          message?.fileName ?? (message ? 'an empty message' : 'Type it, or drop its file'),
        mostBytes: MAX_MESSAGE_BYTES,
        enter: enterText,
      }
    : {
        id: 'digest',
        name: 'digest',
        label: 'Digest (hex)',
        help: 'The hash of the message, of any length: its bytes, or what “openssl dgst” or “sha256sum” prints. The core takes as many of its leftmost bits as the order has.',
        text: digest,
        enter: (given: string | Uint8Array) => jobOf(enterInputs({ digest: given })).inputs!.digest,
      };
  return (
    <>
      <InputBox {...shape}>{menu}</InputBox>
      {asMessage && (
        <p className={styles.derived} data-testid="digest">
          {size ? `The digest of these ${size}` : 'Until you give one, the digest stays'}{' '}
          <code>{digest}</code>
        </p>
      )}
    </>
  );
}
