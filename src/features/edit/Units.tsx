import type { ReactElement } from 'react';
import type { Blueprint, Machine } from '../../../sim-engine/model';
import { Term } from '../../session/glossary/Term';
import { Hint } from '../../ui/Hint';
import { UnitRow } from './UnitRow';
import styles from './Units.module.css';

interface Props {
  blueprint: Blueprint;
  machine: Machine;
  isBuilt: boolean;
  /** The field that a refusal names. */
  faulty?: string;
  onChange(blueprint: Blueprint): void;
}

export function Units({ faulty, ...shared }: Props): ReactElement {
  return (
    <div className={styles.units}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <Term of="unit">Unit</Term>
            </th>
            <th scope="col">Wires and settings</th>
            <th scope="col" className="number">
              <Term of="latency">Latency</Term>
            </th>
            <th scope="col">
              <Hint text="The field of the instruction word that starts it. Units that share one cannot start in the same cycle.">
                <span>Instr. field</span>
              </Hint>
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          {shared.blueprint.units.map((unit) => (
            <UnitRow
              key={unit.id}
              {...shared}
              unit={unit}
              atFault={faulty === `machine.${unit.id}`}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}
