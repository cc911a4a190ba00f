import type { ReactElement } from 'react';
import {
  ADDED_PARALLELISM,
  DESIGNS,
  PARALLELISM,
  PARALLELISM_LEVELS,
  type ParallelismLevel,
} from '../../../sim-engine/designs';
import { formatComparisonLink, USUAL } from '../../../sim-engine/studies';
import { hashOf } from '../../session/router';
import { routes } from '../../session/run-routes';
import styles from './Levels.module.css';
import sheet from './sheet.module.css';

/** Each level of parallelism, and how each design uses it. */
export function Levels(): ReactElement {
  const levels = Object.keys(PARALLELISM_LEVELS) as ParallelismLevel[];
  return (
    <div className={`panel ${sheet.sheet}`}>
      <table className={styles.levels} aria-label="Levels of parallelism">
        <thead>
          <tr>
            <td />
            {levels.map((level) => (
              <th key={level} scope="col">
                <strong>{PARALLELISM_LEVELS[level].name}</strong>
                <span>{PARALLELISM_LEVELS[level].what}</span> {PARALLELISM_LEVELS[level].detail}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {DESIGNS.map(({ id, shortName }) => (
            <tr key={id}>
              <th scope="row">
                <a href={routes.explore.hash({ configuration: { design: id }, view: {} })}>
                  {shortName}
                </a>
              </th>
              {levels.map((level) => {
                const how = PARALLELISM[id]?.[level];
                const added = ADDED_PARALLELISM[id]?.[level];
                return (
                  <td
                    key={level}
                    className={(how ?? added) && styles.used}
                    data-level={PARALLELISM_LEVELS[level].name}
                  >
                    {how}
                    {added && (
                      <>
                        <a
                          href={hashOf(
                            'compare',
                            formatComparisonLink({
                              comparison: { ...USUAL, ...added.shown.comparison },
                            }),
                          )}
                        >
                          {added.how}
                        </a>{' '}
                        <span className="tag">ours</span>
                      </>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
