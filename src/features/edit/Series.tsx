import type { ReactElement } from 'react';
import { InputError } from '../../../sim-engine/base';
import { useRefusal } from '../../session/refusals';
import { useDraft } from '../../ui/use-draft';
import styles from './Setting.module.css';

/** A box for a list of small whole numbers. */
export function Series({
  name,
  label,
  values,
  set,
}: {
  name: string;
  label: string;
  values: number[];
  set(values: number[]): void;
}): ReactElement {
  const { shown, problem, change } = useDraft(values.join(', '), (typed) => {
    if (!/^[\s,;-]*(\d{1,3}([\s,;-]+|$))+$/.test(typed)) throw new InputError('whole numbers');
    const numbers = typed.match(/\d+/g)!.map(Number);
    set(numbers);
    return numbers.join(', ');
  });
  useRefusal(name, !!problem);
  return (
    <label className={`${styles.setting} ${styles.wide}`}>
      <span>{label}</span>
      <input
        aria-label={name}
        aria-invalid={!!problem}
        value={shown}
        onChange={({ target }) => change(target.value)}
      />
      {problem && (
        <span className="problem" role="alert">
          {problem}
        </span>
      )}
    </label>
  );
}
