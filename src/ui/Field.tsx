import type { ReactElement, ReactNode } from 'react';

interface Props {
  id: string;
  label: string;
  help?: string;
  /** At the label's right. */
  aside?: ReactNode;
  problem?: string;
  /** After the problem. */
  below?: ReactNode;
  children: ReactNode;
}

/** Ties a control to its field's message. */
export function describedBy(
  id: string,
  problem?: string,
): { 'aria-invalid': boolean; 'aria-describedby'?: string } {
  return { 'aria-invalid': problem !== undefined, 'aria-describedby': problem && `${id}-problem` };
}

export function Field({ id, label, help, aside, problem, below, children }: Props): ReactElement {
  return (
    <div className="field">
      <div className="field-label">
        <label id={`${id}-label`} htmlFor={id} title={help}>
          {label}
        </label>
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
