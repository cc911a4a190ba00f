import type { ReactElement } from 'react';
import { unitName, type Blueprint, type UnitPlan, type Wire } from '../../../sim-engine/model';
import { choicesFor, joined } from '../../../sim-engine/units';
import { Icon } from '../../ui/Icon';
import styles from './Wires.module.css';

interface Props {
  blueprint: Blueprint;
  unit: UnitPlan;
  wire: Wire;
  set(ends: string[]): void;
}

/** What one of a unit's inputs or outputs is joined to. */
export function Wires({ blueprint, unit, wire, set }: Props): ReactElement {
  const ends = unit[wire] ?? [];
  const what = `${unitName(unit.id)} ${wire}`;
  return (
    <span className={styles.wires}>
      <span>{wire}</span>
      {ends.map((end) => (
        <button
          key={end}
          aria-label={`Cut ${end} from ${what}`}
          onClick={() => set(ends.filter((other) => other !== end))}
        >
          {end}
          <Icon name="close" />
        </button>
      ))}
      <select
        aria-label={`Join ${what} to`}
        value=""
        onChange={({ target: { value } }) => set(joined(blueprint, unit, wire, value))}
      >
        <option value="" hidden>
          +
        </option>
        {choicesFor(blueprint, unit, wire)
          .filter((end) => !ends.includes(end))
          .map((end) => (
            <option key={end}>{end}</option>
          ))}
      </select>
    </span>
  );
}
