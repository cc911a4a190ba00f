import type { ReactElement } from 'react';
import type { PublishedFigure } from '../../../sim-engine/designs';

type Basis = NonNullable<PublishedFigure['basis']>;

const MEANINGS: Record<Basis, string> = {
  input: 'Taken from the paper, and left out of the tallies.',
  assumed: 'Ours leans on a choice where the paper is silent.',
  fitted: 'Ours leans on something chosen to meet a published result.',
};

export function BasisTag({ basis }: { basis: Basis }): ReactElement {
  return (
    <span className={`tag ${basis}`} title={MEANINGS[basis]}>
      {basis}
    </span>
  );
}

/** Explains the tags that these figures have. */
export function BasisKey({ figures }: { figures: PublishedFigure[] }): ReactElement {
  const used = Object.entries(MEANINGS).filter(([name]) =>
    figures.some(({ basis }) => basis === name),
  );
  return (
    <dl className="bases">
      {used.map(([basis, meaning]) => (
        <div key={basis}>
          <dt className={`tag ${basis}`}>{basis}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
