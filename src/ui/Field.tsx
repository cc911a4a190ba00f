import type { ReactElement, ReactNode } from 'react';
import styles from './Field.module.css';
import { Hint } from './Hint';

interface Props {
  id: string;
  label: string;
  /** Shown when the label is pointed at or has the focus. */
  help?: ReactNode;
  /** At the label's right. */
  aside?: ReactNode;
  problem?: string;
  /** After the problem. */
  below?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** Ties a control to its field's message. */
export function describedBy(
  id: string,
  problem?: string,
): { 'aria-invalid': boolean; 'aria-describedby'?: string } {
  return { 'aria-invalid': problem !== undefined, 'aria-describedby': problem && `${id}-problem` };
}

export function Field(props: Props): ReactElement {
  const { id, label, help, aside, problem, below, className = '', children } = props;
  const name = (
    <label id={`${id}-label`} htmlFor={id}>
      {label}
    </label>
  );
  return (
    <div className={`${styles.field} ${className}`}>
      <div className={styles.label}>
        {help ? <Hint text={help}>{name}</Hint> : name}
        {aside}
      </div>
      {children}
      {problem && (
        <p className="problem" id={`${id}-problem`} role="alert">
          {problem}
        </p>
      )}
      {below}
    </div>
  );
}
