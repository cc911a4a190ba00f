import type { ReactElement } from 'react';
import { referenceEntries } from '../../../sim-engine/entry';
import styles from './Reference.module.css';

const ENTRIES = referenceEntries();

export function Reference(): ReactElement {
  return (
    <dl className={styles.reference}>
      {ENTRIES.map(({ name, parameters, text }) => (
        <div key={name}>
          <dt>
            <code>
              {!name.includes('.') && 'ls.'}
              <strong>{name}</strong>
              {parameters !== undefined && `(${parameters})`}
            </code>
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
