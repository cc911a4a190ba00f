import type { ReactElement } from 'react';
import { BY_HAND_BITS, type Curve } from '../../../sim-engine/math';
import { Term } from '../glossary/Term';
import { Modulus } from '../parts/Modulus';
import styles from './fields.module.css';

/** A wider modulus would not fit the line. */
const MOST_BITS = 48;

/** The numbers that it takes to check a small curve's run by hand. */
export function SmallCurve({
  curve: { kind, field, a, b },
}: {
  curve: Curve;
}): ReactElement | null {
  if (field.bits > MOST_BITS) return null;
  const hex = (value: bigint): string => `0x${value.toString(16)}`;
  const show = field.kind === 'prime' ? String : hex;
  return (
    <p className={styles.derived} data-testid="modulus">
      <Term of="modulus">Modulus</Term>{' '}
      <strong>
        <Modulus field={field} />
      </strong>{' '}
      ({hex(field.modulus)})
      <br />a = {show(a)}, {kind === 'edwards' ? 'd' : 'b'} = {show(b)}
      {field.bits <= BY_HAND_BITS && (
        <>
          : a <Term of="toy curve" />
        </>
      )}
    </p>
  );
}
