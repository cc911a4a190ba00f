import type { ReactElement } from 'react';
import { LETTERS } from '../../../sim-engine/studies';
import styles from './Letter.module.css';

/** Designs go by letter and not by colour, which belongs to the kinds of operation. */
export function Letter({ of }: { of: number }): ReactElement {
  return <b className={styles.letter}>{LETTERS[of]}</b>;
}
