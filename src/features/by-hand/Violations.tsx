import type { ReactElement } from 'react';
import { VIOLATION_TITLES, type Violation } from '../../../sim-engine/studies';
import styles from './Findings.module.css';

interface Props {
  violations: Violation[];
  selected?: number;
  onSelect(step: number): void;
}

const KEYS = [
  ['← →', 'one cycle'],
  ['Shift ← →', 'to where it fits'],
  ['↑ ↓', 'another unit'],
  ['E', 'earliest'],
  ['Del', 'take off'],
];

/** Those of the selected operation come first. With none to explain, it teaches the keys. */
export function Violations({ violations, selected, onSelect }: Props): ReactElement {
  const concerns = ({ step, other }: Violation): boolean =>
    selected !== undefined && (step === selected || other === selected);
  const listed = violations.toSorted((a, b) => Number(concerns(b)) - Number(concerns(a)));
  return (
    <div className={styles.findings}>
      <p className="unseen" role="status">
        {listed[0]?.message ?? 'No rule is broken.'}
      </p>
      {listed.length > 0 ? (
        <ul aria-label="Broken rules">
          {listed.map((violation, i) => (
            <li key={i}>
              <button
                aria-current={concerns(violation)}
                onClick={() => violation.step !== undefined && onSelect(violation.step)}
              >
                <strong>{VIOLATION_TITLES[violation.kind]}.</strong> {violation.message}
              </button>
            </li>
          ))}
        </ul>
      ) : (
        <>
          <p>No rule is broken. Drag an operation, or select it and use the keys:</p>
          <p className={styles.keys}>
            {KEYS.map(([keys, meaning]) => (
              <span key={keys}>
                <kbd>{keys}</kbd>
                {meaning}
              </span>
            ))}
          </p>
        </>
      )}
    </div>
  );
}
