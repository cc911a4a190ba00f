import { useLayoutEffect, type ReactElement } from 'react';
import { METHODS, type Method } from '../../../sim-engine/studies';
import { race } from './race';
import { useStore } from '../../ui/store';
import { Term } from '../../session/glossary/Term';
import { useRefused } from '../../session/refusals';
import { Glyph } from './Marker';
import { RaceBar } from './RaceBar';
import { RacePanels } from './RacePanels';
import { SearchSettings } from './SearchSettings';
import styles from './Search.module.css';
import { edit, opened, setFocus, startSearch } from './search-address';

const TITLES: Record<Method, string> = {
  genetic: 'Genetic algorithm',
  annealing: 'Simulated annealing',
  tabu: 'Tabu search',
};

export default function Search(): ReactElement | undefined {
  useLayoutEffect(() => startSearch(), []);
  const link = useStore(opened, (state) => state.link);
  const refused = useRefused();
  const failure = useStore(race, (state) => state.problem);
  const published = useStore(race, ({ landmarks }) => landmarks.some((each) => each.published));
  if (!link) return undefined;
  const { search, focus } = link;
  return (
    <div className={styles.search}>
      <SearchSettings search={search} onEdit={edit} />
      <main>
        <header className={styles.heading}>
          <div>
            <h1>
              Laue and Huss’s search for a <Term of="schedule" />
            </h1>
            <ul>
              {METHODS.map((method) => (
                <li key={method}>
                  <Glyph of={method} /> {TITLES[method]}
                </li>
              ))}
              <li className={styles.boundKey}>
                <Term of="lower bound">Lower bound</Term>
              </li>
              {published && (
                <li>
                  <Glyph of="published" /> Published
                </li>
              )}
            </ul>
          </div>
          <RaceBar search={search} />
        </header>
        {failure && (
          <p className="problem" role="alert">
            The search failed. {failure}
          </p>
        )}
        {refused && (
          <p className="problem" role="note">
            The entry for “{refused}” is refused. This search is of the last value that was taken.
          </p>
        )}
        <RacePanels search={search} focus={focus} onFocus={setFocus} />
      </main>
    </div>
  );
}
