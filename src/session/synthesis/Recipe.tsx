import type { ReactElement } from 'react';
import type { FpgaFamily } from '../../../sim-engine/model';
import { RECIPES } from '../../../sim-engine/hardware';

/** `place` is nextpnr's flags, if it runs. */
export function Recipe({ family, place }: { family: FpgaFamily; place?: string }): ReactElement {
  return (
    <p className="recipe">
      The recipe, as in the bundle’s Makefile: <code>{RECIPES[family]}</code>
      {place && (
        <>
          , then <code>nextpnr-ice40 {place}</code>
        </>
      )}
    </p>
  );
}
