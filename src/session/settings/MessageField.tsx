// A message that is stored whole, as Ed25519's is: as text where it is text, or in hexadecimal.
import { useState, type ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { hexToBytes } from '../../../sim-engine/math';
import { Segments } from '../../ui/Segments';
import { enterInputs } from './enter';
import styles from './fields.module.css';
import { InputBox } from './InputBox';
import { jobOf } from './job-of';

/** Nothing, unless a box would give these very bytes back. */
function textOf(digits: string): string | undefined {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(hexToBytes(digits));
  return /[^\P{Cc}\n\t]|\uFFFD/u.test(text) ? undefined : text;
}

export function MessageField({ digits }: { digits: string }): ReactElement {
  const [wanted, setWanted] = useState<'text' | 'hex'>('text');
  const text = textOf(digits);
  const form = text === undefined ? 'hex' : wanted;
  const enter = (given: string | Uint8Array): string => {
    const isText = form === 'text' && typeof given === 'string';
    const { inputs } = jobOf(
      enterInputs({ message: isText ? new TextEncoder().encode(given) : given }),
    );
    // Bytes that happen to spell a text must not turn the box while they are typed.
    if (typeof given === 'string') setWanted(form);
    return (isText ? textOf(inputs!.message) : undefined) ?? inputs!.message;
  };
  return (
    <InputBox
      id="message"
      name="message"
      label={`Message, ${formatCount(digits.length / 2)} ${digits.length === 2 ? 'byte' : 'bytes'}`}
      help="Type it, or drop its file here. Text is taken as UTF-8, with no line end added. Ed25519 signs the message itself, so a link holds all of it."
      text={form === 'text' ? text! : digits}
      placeholder="an empty message"
      enter={enter}
    >
      <Segments
        label="Form of the message"
        className={styles.choices}
        options={{ text: 'Text', hex: 'Bytes, in hex' }}
        barred={{ text: text === undefined ? 'These bytes are no text.' : undefined }}
        value={form}
        onChange={setWanted}
      />
    </InputBox>
  );
}
