import type { ReactElement } from 'react';
import type { FpgaFamily } from '../../../sim-engine/model';
import { RECIPES } from '../../../sim-engine/hardware';
import styles from './Recipe.module.css';

/** `place` is nextpnr's flags, if it runs. */
export function Recipe({ family, place }: { family: FpgaFamily; place?: string }): ReactElement {
  return (
    <p className={styles.recipe}>
      The recipe, as in the bundle’s Makefile: <code>{RECIPES[family]}</code>
      {place && (
        <>
          , then <code>nextpnr-ice40 {place}</code>
        </>
      )}
    </p>
  );
}
