import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { METHODS, type Method } from '../../../sim-engine/studies';
import { race, showRace, stopRace } from './race';
import { useStore } from '../../ui/store';
import './search.css';
import { Glyph } from './Marker';
import { RaceBar } from './RaceBar';
import { RacePanels } from './RacePanels';
import { SearchSettings } from './SearchSettings';
import { useSearchLink } from './use-search-link';

const TITLES: Record<Method, string> = {
  genetic: 'Genetic algorithm',
  annealing: 'Simulated annealing',
  tabu: 'Tabu search',
};

export default function Search(): ReactElement {
  const { search, focus, edit, setFocus } = useSearchLink();
  const failure = useStore(race, (state) => state.problem);
  const published = useStore(race, ({ landmarks }) => landmarks.some((each) => each.published));
  useLayoutEffect(() => showRace(search), [search]);
  // Nobody is watching, and the next screen wants the processor.
  useEffect(() => stopRace, []);
  return (
    <div className="search">
      <SearchSettings search={search} onEdit={edit} />
      <main>
        <header>
          <div>
            <h1>Laue and Huss’s search for a schedule</h1>
            <ul>
              {METHODS.map((method) => (
                <li key={method}>
                  <Glyph of={method} /> {TITLES[method]}
                </li>
              ))}
              <li className="bound-key">Lower bound</li>
              {published && (
                <li>
                  <Glyph of="published" /> Published
                </li>
              )}
            </ul>
          </div>
          <RaceBar search={search} />
        </header>
        {[failure && `The search failed. ${failure}`].filter(Boolean).map((text) => (
          <p key={text} className="problem" role="alert">
            {text}
          </p>
        ))}
        <RacePanels search={search} focus={focus} onFocus={setFocus} />
      </main>
    </div>
  );
}
