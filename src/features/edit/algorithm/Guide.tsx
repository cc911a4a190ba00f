import type { ReactElement } from 'react';
import styles from '../Editor.module.css';

const ROWS: [term: string, code: string, remark: string][] = [
  ['Compute', 't = u * v; u + v; u - v; u^2', ''],
  ['Store', 'variable t, table[4]; point M[8]', ''],
  ['Loop', 'load k; for length bits … end', 'Or over windows, columns or pairs.'],
  ['Select', 'O[bit], M[column], v[zero]', 'In constant time.'],
  ['Branch', 'if bit, if v == 0 … else … end', 'On a secret, this gives it away.'],
  ['Refuse', 'require v != 0', ''],
  ['Name', 'formula f(u, v) -> w; macro m(A); routine r', ''],
  ['Unroll', 'each i from 1 to 4; when binary', 'These are settled before the run.'],
  ['Modulus', 'modulo n … end', 'Elsewhere it is the curve’s field.'],
  ['Timeline', 'phase loop "Main loop"', ''],
];

export function Guide(): ReactElement {
  return (
    <section>
      <h2 className={styles.heading}>The language, in brief</h2>
      <dl className={styles.facts}>
        {ROWS.map(([term, code, remark]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>
              <code>{code}</code> <span className={styles.remark}>{remark}</span>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
