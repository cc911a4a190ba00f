import type { ReactElement } from 'react';
import styles from './Powers.module.css';

/** Raises the exponents of plain text such as "GF(2^191)". */
export function Powers({ text }: { text: string }): ReactElement {
  const raised = (part: string, i: number): ReactElement => (
    <sup key={i} className={styles.power}>
      {part}
    </sup>
  );
  return <>{text.split(/\^(\d+|m\b)/).map((part, i) => (i % 2 ? raised(part, i) : part))}</>;
}
