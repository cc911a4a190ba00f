// Brings the curve, formulas and machine of the design in Explore into the sweep.
import type { ReactElement } from 'react';
import { describeOwn, findDesign, settle } from '../../../sim-engine/designs';
import type { SweepSpace } from '../../../sim-engine/studies';
import { session } from '../../session/session';
import { useStore } from '../../ui/store';
import styles from './Sweep.module.css';

interface Props {
  space: SweepSpace;
  onChange(space: SweepSpace): void;
  /** With another sweep altogether. */
  onReplace(space: SweepSpace): void;
}

export function OwnWork({ space, onChange, onReplace }: Props): ReactElement | undefined {
  const explored = useStore(session, (state) => state.configuration);
  const { own, carried, ownFor = space.designs[0], ...rest } = space;
  if (own || carried) {
    const parts = [
      ...(own?.curve ? ['own curve'] : []),
      ...describeOwn(own),
      ...(carried ? ['own program'] : []),
    ];
    return (
      <p className={styles.hint}>
        With your {parts.join(', ')}
        {ownFor && `, made on ${findDesign(ownFor).shortName}`}.
        <button type="button" className="link" onClick={() => onChange(rest)}>
          Leave out
        </button>
      </p>
    );
  }
  if (!explored?.own && explored?.program === undefined) return undefined;
  const take = (): void => {
    const { design, curve, own: brought } = settle(explored);
    const vary = { schedule: 'all' };
    const { program } = explored;
    onReplace({
      designs: [design],
      curves: [curve],
      vary,
      own: brought,
      ownFor: design,
      carried: program === undefined ? undefined : { program },
    });
  };
  return (
    <button type="button" onClick={take}>
      Sweep your own, from Explore
    </button>
  );
}
