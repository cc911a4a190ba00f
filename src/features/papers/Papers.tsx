import { use, useEffect, useLayoutEffect, useMemo, useRef, type ReactElement } from 'react';
import { loadStudies, type PublishedFigure, type Study } from '../../../sim-engine/designs';
import { figuresOf, findStudy } from '../../../sim-engine/studies';
import { address, hashOf } from '../../session/router';
import { findings, want } from './findings';
import { useStore } from '../../ui/store';
import { shortAuthors } from './authors';
import { Cores } from './Cores';
import { Overview } from './Overview';
import { StudyPage } from './StudyPage';
import styles from './Papers.module.css';

const loading = loadStudies();

const CORES = 'cores';

/** By page, so that Back from a run returns to its row. */
const scrollPositions = new Map<string | undefined, number>();

function lookUp(studies: Study[], id?: string): { study?: Study; problem?: string } {
  try {
    return id === undefined ? {} : { study: findStudy(studies, id) };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

function headlinesFirst(figures: PublishedFigure[]): PublishedFigure[] {
  return figures.toSorted((a, b) => Number(!a.headline) - Number(!b.headline));
}

export default function Papers(): ReactElement {
  const studies = use(loading);
  const id = useStore(address, ({ page }) => page || undefined);
  const { known, problem } = useStore(findings, (state) => state);
  const { study, problem: unknownPaper } = lookUp(studies, id === CORES ? undefined : id);
  const figures = useMemo(
    () =>
      id === CORES ? [] : study ? figuresOf(study) : headlinesFirst(studies.flatMap(figuresOf)),
    [id, study, studies],
  );
  useEffect(() => {
    want(figures);
    return () => want([]);
  }, [figures]);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    main.current!.scrollTop = scrollPositions.get(id) ?? 0;
  }, [id]);
  const rememberPosition = (): void => void scrollPositions.set(id, main.current!.scrollTop);
  return (
    <div className={styles.papers}>
      <nav className={styles.menu} aria-label="Papers">
        <a href={hashOf('papers')} aria-current={study || id === CORES ? undefined : 'page'}>
          <strong>Overview</strong>
        </a>
        {studies.map(({ paper }) => (
          <a
            key={paper.id}
            href={hashOf(`papers/${paper.id}`)}
            aria-current={paper === study?.paper ? 'page' : undefined}
          >
            <strong>{shortAuthors(paper)}</strong>
            <span>{paper.headline}</span>
          </a>
        ))}
        <a href={hashOf(`papers/${CORES}`)} aria-current={id === CORES ? 'page' : undefined}>
          <strong>Cores</strong>
          <span>Ours beside others</span>
        </a>
      </nav>
      <main
        ref={main}
        className={styles.main}
        aria-busy={!problem && figures.some((figure) => !known.has(figure))}
        onScroll={rememberPosition}
        // A click may leave the page before the scroll that led up to it has been reported.
        onClick={rememberPosition}
      >
        {unknownPaper && (
          <p className="problem" role="alert">
            {unknownPaper}
          </p>
        )}
        {problem && id !== CORES && (
          <p className="problem" role="alert">
            The figures could not be simulated. {problem}{' '}
            <button onClick={() => want(figures)}>Try again</button>
          </p>
        )}
        {id === CORES ? (
          <Cores />
        ) : study ? (
          <StudyPage study={study} known={known} />
        ) : (
          <Overview studies={studies} known={known} />
        )}
      </main>
    </div>
  );
}
