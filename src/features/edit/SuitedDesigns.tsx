import type { ReactElement } from 'react';
import { DESIGNS, type OwnCurve } from '../../../sim-engine/designs';
import { ownCurve } from '../../../sim-engine/math';
import { giveUp } from '../../session/give-up';
import { session } from '../../session/session';
import type { Place } from '../../session/workspace/draft-places';
import { dropDraft } from '../../session/workspace/drafts';
import styles from './Editor.module.css';

/** For a valid curve that the design on screen cannot run. */
export function SuitedDesigns({ curve, place }: { curve: OwnCurve; place: Place }): ReactElement {
  const { kind } = ownCurve(curve);
  const moveTo = (design: string): void => {
    giveUp(({ target }) => ({ design, own: { curve }, target }));
    if (session.get().configuration!.design === design) dropDraft(place);
  };
  return (
    <div className={styles.wrapping}>
      Run it on:
      {DESIGNS.filter(({ curveKinds }) => curveKinds.includes(kind)).map(({ id, shortName }) => (
        <button key={id} onClick={() => moveTo(id)}>
          {shortName}
        </button>
      ))}
    </div>
  );
}
