import type { ReactElement } from 'react';
import { formatCount, formatCycles, formatChange } from '../../../sim-engine/base';
import type { Offer } from '../../../sim-engine/studies';
import { Term } from '../glossary/Term';
import { tell } from '../notices';
import { useRefused } from '../refusals';
import { editOrTell, session } from '../session';
import styles from './Advice.module.css';

function take({ label, choice, effects }: Offer): void {
  const before = session.get().configuration!;
  if (editOrTell({ ...before, ...choice }))
    tell([`Applied “${label}”.`, ...effects].join(' '), () => editOrTell(before));
}

function outcomeOf({ gain, cycles, throughput }: Offer): [change: string, figure: string] {
  return throughput
    ? [formatChange(1 / (1 - gain) - 1), `${formatCount(throughput)} a second`]
    : [formatChange(-gain), formatCycles(cycles)];
}

export function Offers({ offers }: { offers: Offer[] }): ReactElement {
  const refused = useRefused();
  return (
    <ul className={styles.offers}>
      {offers.map((offer) => {
        const [change, figure] = outcomeOf(offer);
        return (
          <li key={offer.label} data-testid="offer">
            <button data-once disabled={!!refused} onClick={() => take(offer)}>
              {offer.label}
            </button>
            <p>
              <strong>{change}</strong> to <span data-testid="promised">{figure}</span>,{' '}
              <Term of="simulated" />.
            </p>
            <p className={styles.remark}>
              {offer.cost && (
                <>
                  {offer.cost} (<Term of="estimated" />
                  ).{' '}
                </>
              )}
              {offer.effects.join(' ')}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
