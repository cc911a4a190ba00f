import type { ReactElement } from 'react';
import type { PublishedFigure } from '../../../sim-engine/designs';
import { GLOSSARY } from '../../session/glossary/glossary';
import styles from './Basis.module.css';

type Basis = NonNullable<PublishedFigure['basis']>;

const MEANINGS: Record<Basis, string> = {
  input: 'The model is built to give it, so it is left out of the tallies.',
  assumed: GLOSSARY.assumed,
  fitted: GLOSSARY.fitted,
};

export function BasisTag({ basis }: { basis: Basis | 'published' }): ReactElement {
  const meaning = basis === 'published' ? GLOSSARY.published : MEANINGS[basis];
  return (
    <span className={`tag ${styles[basis] ?? ''}`} title={meaning}>
      {basis}
    </span>
  );
}

/** Explains the tags that these figures have. */
export function BasisKey({ figures }: { figures: PublishedFigure[] }): ReactElement {
  const used = (Object.keys(MEANINGS) as Basis[]).filter((name) =>
    figures.some(({ basis }) => basis === name),
  );
  return (
    <dl className={styles.key}>
      {used.map((basis) => (
        <div key={basis}>
          <dt>
            <BasisTag basis={basis} />
          </dt>
          <dd>{MEANINGS[basis]}</dd>
        </div>
      ))}
    </dl>
  );
}
