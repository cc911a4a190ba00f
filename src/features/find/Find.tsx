import type { ReactElement } from 'react';
import { TASKS } from '../../../sim-engine/math';
import { findDesign } from '../../../sim-engine/designs';
import { describeRelaxation, type Found, type Wish } from '../../../sim-engine/studies';
import { Term } from '../../session/glossary/Term';
import { Failure } from '../../ui/Failure';
import styles from './Find.module.css';
import { MatchCard } from './MatchCard';
import { useFound } from './use-found';
import { change, useWish } from './use-wish';
import { WishForm } from './WishForm';

function NothingFits({ found, wish }: { found: Found; wish: Wish }): ReactElement {
  const { relax } = found;
  return (
    <section className={`panel ${styles.nothing}`}>
      <h2>Nothing fits</h2>
      {relax.length > 0 && <p>{relax.length > 1 ? 'Any one of these' : 'This'} is enough:</p>}
      {relax.map((changes) => (
        <button
          key={JSON.stringify(changes)}
          onClick={() => change({ limits: { ...wish.limits, ...changes } })}
        >
          {describeRelaxation(changes)}
        </button>
      ))}
    </section>
  );
}

function LeftOut({ leftOut }: Found): ReactElement | false {
  return (
    leftOut.length > 0 && (
      <details className={styles.leftOut}>
        <summary>
          {leftOut.length} {leftOut.length > 1 ? 'designs are' : 'design is'} left out
        </summary>
        <ul>
          {leftOut.map(({ design, reason }) => (
            <li key={design}>
              <strong>{findDesign(design).shortName}.</strong> {reason}
            </li>
          ))}
        </ul>
      </details>
    )
  );
}

export default function Find(): ReactElement {
  const wish = useWish();
  const { found, progress, refusal, failure } = useFound(wish);
  return (
    <div className={styles.find}>
      <WishForm wish={wish} />
      <main aria-busy={progress !== undefined}>
        <header>
          <div>
            <h1>The best cores for your budget</h1>
            {TASKS[wish.task].scalar ? (
              <p>
                This task has a secret, so only cores that take a <Term of="constant time" /> count.
              </p>
            ) : (
              <p>A verification has no secret. Its cycles vary a little with the signature.</p>
            )}
          </div>
          <p role="status">
            {found && `${found.tried} configurations weighed`}
            {progress !== undefined && 'Weighing configurations…'}
          </p>
          {progress !== undefined && <progress aria-label="Progress" value={progress} />}
        </header>
        {failure && <Failure {...failure} />}
        {refusal && (
          <p className="problem" role="alert">
            {refusal}
          </p>
        )}
        {found?.matches.length === 0 && <NothingFits found={found} wish={wish} />}
        {!!found?.matches.length && (
          <ol>
            {found.matches.map((match) => (
              <MatchCard
                key={JSON.stringify(match.configuration)}
                match={match}
                limits={wish.limits}
              />
            ))}
          </ol>
        )}
        {found && <LeftOut {...found} />}
      </main>
    </div>
  );
}
