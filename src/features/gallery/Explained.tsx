import { useId, useState, type ReactElement } from 'react';
import styles from './Explained.module.css';

interface Props {
  text: string;
  /** Given the id of the explanation, for `aria-describedby`. */
  children(id: string): ReactElement;
}

/**
 * Explains its child on hover and focus, across the nearest positioned box. It does in CSS what
 * ui/Hint does with a library, which the first screen has no room for.
 */
export function Explained({ text, children }: Props): ReactElement {
  const id = useId();
  const [dismissed, setDismissed] = useState(false);
  return (
    <span
      className={styles.explained}
      onKeyDown={({ key }) => key === 'Escape' && setDismissed(true)}
      onBlur={() => setDismissed(false)}
    >
      {children(id)}
      <span id={id} role="tooltip" className={styles.tip} hidden={dismissed}>
        {text}
      </span>
    </span>
  );
}
