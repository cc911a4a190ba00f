import { useId, useState, type ReactElement } from 'react';
import type { TermName } from '../../session/glossary/glossary';
import styles from './Explained.module.css';

interface Props {
  /** Its entry in the glossary comes before the text. */
  term?: TermName;
  text?: string;
  /** Given the id of the explanation, for `aria-describedby`. */
  children(id: string): ReactElement;
}

/**
 * Explains its child on hover and focus, across the nearest positioned box. It does in CSS what
 * ui/Hint does with a library, which the first screen has no room for.
 */
export function Explained({ term, text, children }: Props): ReactElement {
  const id = useId();
  const [dismissed, setDismissed] = useState(false);
  const [entry, setEntry] = useState('');
  // Nor has it room for the glossary. Without a connection, the text stands alone.
  const lookUp = (): void => {
    if (!term || entry) return;
    import('../../session/glossary/glossary').then(
      ({ GLOSSARY }) => setEntry(GLOSSARY[term]),
      () => {},
    );
  };
  const shown = `${entry} ${text ?? ''}`.trim();
  return (
    <span
      className={styles.explained}
      onPointerEnter={lookUp}
      onFocus={lookUp}
      onKeyDown={({ key }) => key === 'Escape' && setDismissed(true)}
      onBlur={() => setDismissed(false)}
    >
      {children(id)}
      <span id={id} role="tooltip" className={styles.tip} hidden={dismissed || !shown}>
        {shown}
      </span>
    </span>
  );
}
