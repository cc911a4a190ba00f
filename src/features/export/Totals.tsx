import type { ReactElement } from 'react';
import { RESOURCES } from '../../../sim-engine/model';
import { RESOURCE_NAMES, type Capacity, type Synthesis } from '../../../sim-engine/hardware';
import { formatAmount } from '../../session/synthesis/ModuleTable';
import { Hint } from '../../ui/Hint';
import styles from './Totals.module.css';

function Total({ name, used, of }: { name: string; used: number; of?: number }): ReactElement {
  return (
    <div className={of !== undefined && used > of ? styles.missed : undefined}>
      <dt>{name}</dt>
      <dd>
        <strong>{formatAmount(used)}</strong>
        {Boolean(of) && ` of ${formatAmount(of!)}`}
      </dd>
    </div>
  );
}

/** `capacity` is the chosen chip's, if the synthesis was for its family. */
export function Totals({
  synthesis: { area, placement },
  capacity,
}: {
  synthesis: Synthesis;
  capacity?: Capacity;
}): ReactElement {
  const shown = RESOURCES.filter((name) => name !== 'dsps' || area.family !== 'ice40');
  return (
    <dl className={styles.totals} data-testid="synthesis-totals">
      {shown.map((name) => (
        <Total key={name} name={RESOURCE_NAMES[name]} used={area[name]} of={capacity?.[name]} />
      ))}
      {placement && (
        <div className={placement.met ? styles.met : styles.missed}>
          <dt>
            <Hint text="The highest clock at which the placed design works.">
              <span>Fmax</span>
            </Hint>
          </dt>
          <dd>
            <strong>{placement.fmaxMHz}</strong> MHz
          </dd>
        </div>
      )}
    </dl>
  );
}
