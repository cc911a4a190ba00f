import type { ReactElement } from 'react';
import { parseValue } from '../../../sim-engine/designs';
import { useRefusal } from '../../session/refusals';
import { useDraft } from '../../ui/use-draft';
import styles from './Setting.module.css';

interface Props {
  /** Beside the box, and for a screen reader. */
  label: string;
  name?: string;
  value: number | undefined;
  range: [min: number, max: number];
  /** If given, the box may be left empty, and then means this. */
  usual?: string;
  onChange(value: number | undefined): void;
}

/** A box for a small whole number. */
export function Count({
  label,
  name = label,
  value,
  range: [min, max],
  usual,
  onChange,
}: Props): ReactElement {
  const { shown, problem, change } = useDraft(String(value ?? ''), (typed) => {
    const parameter = { kind: 'integer', name, label, help: '', min, max, default: min } as const;
    const next =
      usual !== undefined && !typed.trim() ? undefined : (parseValue(parameter, typed) as number);
    onChange(next);
    return String(next ?? '');
  });
  useRefusal(name, !!problem);
  return (
    <label className={styles.setting}>
      <span>{label}</span>
      <input
        inputMode="numeric"
        aria-label={name}
        aria-invalid={!!problem}
        placeholder={usual}
        value={shown}
        onChange={({ target }) => change(target.value)}
      />
      {problem && (
        <span className="problem" role="alert">
          {min} to {max}
        </span>
      )}
    </label>
  );
}
