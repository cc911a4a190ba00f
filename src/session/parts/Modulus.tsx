import type { ReactElement } from 'react';
import type { Field } from '../../../sim-engine/math';
import { Powers } from '../../ui/Powers';

/** A prime in decimal, or a polynomial by its terms. */
export function Modulus({ field: { kind, modulus } }: { field: Field }): ReactElement {
  if (kind === 'prime') return <>{String(modulus)}</>;
  const terms = [...modulus.toString(2)].flatMap((bit, i, { length }) => {
    const power = length - 1 - i;
    return bit === '1' ? (['1', 'x'][power] ?? `x^${power}`) : [];
  });
  return <Powers text={terms.join(' + ')} />;
}
