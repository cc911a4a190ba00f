// The box for the scalar or the point. It takes text, and keys: pasted, dropped or picked.
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { InputError, unlessRefused, within } from '../../../sim-engine/base';
import { DecimalError, typedJob, type Notation } from '../../../sim-engine/math';
import {
  keyOrText,
  MAX_KEY_BYTES,
  refuseOversize,
  resolveChoice,
  storedJob,
  withCurve,
  type Configuration,
  type Key,
} from '../../../sim-engine/designs';
import { GLOSSARY } from '../glossary/glossary';
import { numbers } from '../numbers';
import { useRefusal } from '../refusals';
import { edit, session, tellLoss } from '../session';
import { describedBy, Field } from '../../ui/Field';
import { useDraft } from '../../ui/use-draft';
import styles from './fields.module.css';

type Name = 'scalar' | 'point';

interface Props {
  name: Name;
  label: string;
  notation: Notation;
  /** The text of what a configuration has in force. */
  show(configuration: Configuration): string;
  configuration: Configuration;
  /** Buttons for under the box. Each may put a text in force. */
  actions(put: (text: string) => void, isDefault: boolean): ReactNode;
}

const HELP = {
  scalar: 'Give a number, or a private key in PEM or DER: paste it, or drop its file here.',
  point:
    'Give coordinates, a SEC 1 string (04…, 02…, 03…), or a key in PEM or DER: paste it, or drop its file here.',
};

/** A key brings its curve, unless that would cost the other box what was put there. */
function onCurveOf(configuration: Configuration, name: Name, key: Key): Configuration {
  const { curve } = resolveChoice(configuration);
  const other = name === 'scalar' ? 'point' : 'scalar';
  if (key.curve.id === curve.id) return configuration;
  if (typedJob(curve, configuration)[other])
    throw new InputError(
      `The key is for ${key.own ? 'a curve of its own' : key.curve.id}, but your ${other} is for ${curve.id}. Reset the ${other} first, or use a key for ${curve.id}.`,
    );
  const own = key.own ? { ...configuration.own, curve: key.own } : configuration.own;
  return withCurve({ ...configuration, [name]: undefined }, key.curve.id, own);
}

function enter(name: Name, given: Key | string, notation: Notation): Configuration {
  // A file arrives later than the render that asked for it.
  const before = session.get().configuration!;
  const placed = typeof given === 'string' ? before : onCurveOf(before, name, given);
  const { curve } = resolveChoice(placed);
  const value = typedJob(curve, storedJob(curve, { [name]: given, notation }))[name];
  const next = { ...placed, [name]: value };
  edit(name, next);
  if (placed !== before) tellLoss({ ...before, [name]: undefined }, next);
  return next;
}

export function NumberBox({
  name,
  label,
  notation,
  show,
  configuration,
  actions,
}: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [hovering, setHovering] = useState(false);
  const { shown, problem, error, change, replace, discard } = useDraft(
    show(configuration),
    (typed) => show(enter(name, typed, notation)),
  );
  // A file that is refused leaves the box as it was, and so the run is still of what it shows.
  const differs = problem !== undefined && shown !== show(configuration);
  useRefusal(`The ${name}`, differs);
  const put = (given: string): void => replace(() => enter(name, keyOrText(given), notation));
  const read = async (files: File[]): Promise<void> => {
    const [file] = files;
    if (!file) return;
    const bytes = await file
      .slice(0, MAX_KEY_BYTES + 1)
      .arrayBuffer()
      .catch(() => undefined);
    replace(() => {
      if (files.length > 1) throw new InputError(`Drop one file here, not ${files.length}.`);
      within(file.name, () => {
        if (!bytes) throw new InputError('It cannot be read.');
        refuseOversize(file.size, 'It', MAX_KEY_BYTES);
        enter(name, keyOrText(new Uint8Array(bytes)), notation);
      });
    });
  };
  const readAsDecimal = (): void => {
    enter(name, shown, 'decimal');
    numbers.set({ decimal: true });
  };
  const isDefault = shown === show({ ...configuration, [name]: undefined });
  const aside = (
    <button
      className="link"
      aria-label={`Open a file with the ${name}`}
      title={HELP[name]}
      onClick={() => picker.current!.click()}
    >
      key file…
    </button>
  );
  return (
    <Field
      id={name}
      label={label}
      help={`${GLOSSARY[name]} ${HELP[name]}`}
      aside={aside}
      problem={problem}
      below={
        <div className={styles.actions}>
          {error instanceof DecimalError && differs && (
            <button className="link" onClick={readAsDecimal}>
              work in decimal
            </button>
          )}
          {differs && (
            <button className="link" onClick={discard}>
              last accepted
            </button>
          )}
          {actions(put, isDefault)}
        </div>
      }
    >
      <textarea
        id={name}
        className={hovering ? styles.receiving : undefined}
        spellCheck={false}
        value={shown}
        onChange={({ target: { value } }) =>
          // A key takes the place of all that the box held, wherever in it the key was pasted.
          unlessRefused(() => keyOrText(value)) === value ? change(value) : put(value)
        }
        onDragOver={(event) => {
          if (!event.dataTransfer.types.includes('Files')) return;
          event.preventDefault();
          setHovering(true);
        }}
        onDragLeave={() => setHovering(false)}
        onDrop={(event) => {
          setHovering(false);
          if (event.dataTransfer.files.length === 0) return;
          event.preventDefault();
          void read([...event.dataTransfer.files]);
        }}
        {...describedBy(name, problem)}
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
