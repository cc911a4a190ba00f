import { useEffect, useEffectEvent, useId, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { InputError } from '../../sim-engine/base';

/** Typing has paused. Work that began on every key would be thrown away by the next. */
const SETTLED_MS = 500;

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  title?: string;
  /** It may throw an InputError, which is shown in place. */
  onEnter(text: string): void;
}

interface Draft {
  text: string;
  /** The value that it was typed over. */
  over: string;
  applied?: boolean;
  problem?: string;
}

/** A line of text that applies as soon as typing pauses. */
export function Entry({ label, value, placeholder, title, onEnter }: Props): ReactElement {
  const id = useId();
  const [draft, setDraft] = useState<Draft>();
  const live = draft?.over === value ? draft : undefined;
  const apply = (): void => {
    if (!live || live.problem) return;
    try {
      if (live.text.trim() === value) return;
      // At once: a Back that came before the next render would undo a change that was never seen.
      flushSync(() => {
        onEnter(live.text.trim());
        setDraft({ ...live, applied: true });
      });
      setDraft((kept) => kept && { ...kept, applied: false });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setDraft({ ...live, problem: error.message });
    }
  };
  // A draft outlives its own change, or "0." would lose its point. Back or an example replaces it.
  if (draft && !live) setDraft(draft.applied ? { text: draft.text, over: value } : undefined);
  const applyLatest = useEffectEvent(apply);
  useEffect(() => {
    const timer = setTimeout(applyLatest, SETTLED_MS);
    return () => clearTimeout(timer);
  }, [live?.text]);
  useEffect(() => {
    const leave = (): void => applyLatest();
    addEventListener('pagehide', leave);
    return () => removeEventListener('pagehide', leave);
  }, []);
  return (
    <div className="entry" title={title}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        value={live?.text ?? value}
        placeholder={placeholder}
        spellCheck={false}
        autoComplete="off"
        aria-invalid={live?.problem ? true : undefined}
        aria-describedby={live?.problem ? `${id}-problem` : undefined}
        onChange={({ target }) => setDraft({ text: target.value, over: value })}
        onBlur={() => {
          apply();
          setDraft((left) => (left?.problem ? left : undefined));
        }}
        onKeyDown={({ key }) => key === 'Enter' && apply()}
      />
      {live?.problem && (
        <p id={`${id}-problem`} className="problem" role="alert">
          {live.problem} The results are for {value || placeholder}.
        </p>
      )}
    </div>
  );
}
