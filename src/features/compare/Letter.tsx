import type { ReactElement } from 'react';
import { LETTERS } from '../../../sim-engine/studies';

/** Designs go by letter and not by colour, which belongs to the kinds of operation. */
export function Letter({ of }: { of: number }): ReactElement {
  return <b className="letter">{LETTERS[of]}</b>;
}
