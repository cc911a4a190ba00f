// The box for one input of a task. It takes text, and files: dropped or picked.
import { useRef, type ReactElement, type ReactNode } from 'react';
import { InputError, within } from '../../../sim-engine/base';
import { DecimalError } from '../../../sim-engine/math';
import { MAX_KEY_BYTES, refuseOversize } from '../../../sim-engine/designs';
import { describedBy, Field } from '../../ui/Field';
import { useFileDrop } from '../../ui/file-drop';
import { useDraft } from '../../ui/use-draft';
import { useRefusal } from '../refusals';
import styles from './fields.module.css';

export interface InputBoxProps {
  id: string;
  /** What it is called within a sentence. */
  name: string;
  label: string;
  help: string;
  /** The text of what is in force. */
  text: string;
  placeholder?: string;
  /** Puts text, or a file's bytes, in force, and gives the text of that. Or it throws an InputError. */
  enter(given: string | Uint8Array, fileName?: string): string;
  /** Whether this is pasted whole, as a key is, so that the box is to show what was made of it. */
  isWhole?(typed: string): boolean;
  /** For a text that would be right in decimal. */
  enterDecimal?(typed: string): void;
  fileLabel?: string;
  mostBytes?: number;
  /** Buttons for under the box, by their labels. Each puts something in force. */
  actions?: Record<string, (() => unknown) | false>;
  /** Between the label and the box. */
  children?: ReactNode;
}

export function InputBox(props: InputBoxProps): ReactElement {
  const { id, name, label, help, text, placeholder, enter, isWhole, enterDecimal } = props;
  const { fileLabel = 'file…', mostBytes = MAX_KEY_BYTES, actions = {}, children } = props;
  const picker = useRef<HTMLInputElement>(null);
  const { shown, problem, error, change, replace, discard } = useDraft(text, enter);
  // A file that is refused leaves the box as it was, and so the run is still of what it shows.
  const differs = problem !== undefined && shown !== text;
  useRefusal(`The ${name}`, differs);
  const read = async (files: File[]): Promise<void> => {
    const [file] = files;
    if (!file) return;
    const bytes = await file
      .slice(0, mostBytes + 1)
      .arrayBuffer()
      .catch(() => undefined);
    replace(() => {
      if (files.length > 1) throw new InputError(`Drop one file here, not ${files.length}.`);
      within(file.name, () => {
        if (!bytes) throw new InputError('It cannot be read.');
        refuseOversize(file.size, 'It', mostBytes);
        enter(new Uint8Array(bytes), file.name);
      });
    });
  };
  const drop = useFileDrop((files) => void read(files));
  const link = (said: string, act: () => void): ReactElement => (
    <button key={said} className="link" onClick={act}>
      {said}
    </button>
  );
  const aside = (
    <button
      className={`link ${styles.file}`}
      aria-label={`Open a file with the ${name}`}
      onClick={() => picker.current!.click()}
    >
      {fileLabel}
    </button>
  );
  const below = (
    <div className={styles.actions}>
      {differs &&
        enterDecimal &&
        error instanceof DecimalError &&
        link('work in decimal', () => enterDecimal(shown))}
      {differs && link('last accepted', discard)}
      {Object.entries(actions).map(([said, act]) => act && link(said, () => replace(act)))}
    </div>
  );
  return (
    <Field {...{ id, label, help, aside, problem, below }}>
      {children}
      <textarea
        id={id}
        spellCheck={false}
        autoCapitalize="none"
        value={shown}
        placeholder={placeholder}
        onChange={({ target: { value } }) =>
          isWhole?.(value) ? replace(() => enter(value)) : change(value)
        }
        {...drop}
        {...describedBy(id, problem)}
      />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => void read([...target.files!]).then(() => (target.value = ''))}
      />
    </Field>
  );
}
