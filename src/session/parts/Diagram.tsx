import type { ReactElement } from 'react';
import { Guard } from '../../ui/Guard';
import { partsFor } from '../features';
import type { Recording } from '../recording';
import styles from './DiagramFrame.module.css';

/** The picture of a run's machine, from whichever feature can draw it. */
export function Diagram({ recording }: { recording: Recording }): ReactElement {
  const [{ Content }] = partsFor('diagrams', recording);
  return (
    <Guard of={Content} fallback={<div className={`panel ${styles.frame}`} />}>
      <Content recording={recording} />
    </Guard>
  );
}
