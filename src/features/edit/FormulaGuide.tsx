import type { ReactElement } from 'react';
import type { Curve } from '../../../sim-engine/math';
import {
  indexed,
  INDICES,
  parametersOf,
  type Coordinates,
  type FormulaRole,
} from '../../../sim-engine/algorithms';
import styles from './Editor.module.css';

const REMARKS: Record<FormulaRole, [reads: string, writes: string]> = {
  double: ['', ''],
  add: ['Point 2 is the input point, so it may assume Z2 = 1.', ''],
  step: ['Point 1 is P3 − P2, and has Z1 = 1.', 'Point 4 is 2·P2, and 5 is P2 + P3.'],
};

/** The names that a formula may use. */
export function FormulaGuide({
  curve,
  role,
  system,
}: {
  curve: Curve;
  role: FormulaRole;
  system: Coordinates;
}): ReactElement {
  const { reads, writes } = INDICES[role];
  const row = (term: string, code: string[], remark = ''): ReactElement => (
    <div>
      <dt>{term}</dt>
      <dd>
        <code>{code.join(' ')}</code> {remark}
      </dd>
    </div>
  );
  return (
    <section>
      <h2 className={styles.heading}>Three-operand code, as in the Explicit-Formulas Database</h2>
      <dl className={styles.facts}>
        {row('Reads', indexed(system, reads), system.prepare ? '' : REMARKS[role][0])}
        {row('Writes', indexed(system, writes), REMARKS[role][1])}
        <div>
          <dt>Constants</dt>
          <dd>
            {[...parametersOf(curve)].map(([name, readings]) => (
              <code key={name} title={readings.map(({ meaning }) => meaning).join(', or ')}>
                {name}{' '}
              </code>
            ))}
          </dd>
        </div>
        {row('A line', ['t = u*v', ' u+v', ' u-v', ' u^2', ' 3*u', ' -u', ' 1/u', ' u', ' 1'])}
      </dl>
    </section>
  );
}
