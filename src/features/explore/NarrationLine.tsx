import type { ReactElement, ReactNode } from 'react';
import type { OperationKind } from '../../../sim-engine/model';
import styles from './NarrationLine.module.css';

interface Props {
  legend: { kind: OperationKind; name: string }[];
  /** The lanes include those of ports. */
  traffic?: boolean;
  children: ReactNode;
}

/** The line under the lanes: a sentence, and what the colours mean. */
export function NarrationLine({ legend, traffic, children }: Props): ReactElement {
  return (
    <div className={styles.narration} data-part="narration">
      <p data-testid="narration">{children}</p>
      <ul className={styles.legend} aria-label="Colours">
        {legend.map(({ kind, name }) => (
          <li key={name} className={`kind-${kind} dotted`}>
            {name}
          </li>
        ))}
        {traffic && (
          <li
            className={styles.traffic}
            title="In a port's lane, reads are pale and rise; writes are solid and hang."
          >
            read, write
          </li>
        )}
      </ul>
    </div>
  );
}
