// The frame around Compare's tabs. Each tab owns the query of its address, and renders the <main>.
import { lazy, type ComponentType, type ReactElement } from 'react';
import { Guard } from '../../ui/Guard';
import { hashOfTab } from '../../session/address';
import { session } from '../../session/session';
import { useStore } from '../../ui/store';
import './compare.css';

interface Tab {
  /** What follows `#/compare/`. */
  path: string;
  label: string;
  Content: ComponentType;
}

const TABS: Tab[] = [
  { path: '', label: 'Side by side', Content: lazy(() => import('./SideBySide')) },
  { path: 'sweep', label: 'Sweep', Content: lazy(() => import('../sweep/Sweep')) },
  { path: 'search', label: 'Search', Content: lazy(() => import('../search/Search')) },
];

export default function Compare(): ReactElement {
  const path = useStore(session, (state) => state.tab);
  const current = TABS.find((tab) => tab.path === path);
  return (
    <>
      {TABS.length > 1 && (
        <nav className="compare-tabs" aria-label="Ways to compare">
          {TABS.map((tab) => (
            <a
              key={tab.path}
              href={hashOfTab(tab.path)}
              aria-current={tab === current ? 'page' : undefined}
              // Following it would drop the query, which is the tab's state.
              onClick={(event) => tab === current && event.preventDefault()}
            >
              {tab.label}
            </a>
          ))}
        </nav>
      )}
      <Guard key={path}>
        {current ? (
          <current.Content />
        ) : (
          <main className="placeholder">
            <h1>Compare has no such page.</h1>
            <a href={hashOfTab('')}>Put designs side by side</a>
          </main>
        )}
      </Guard>
    </>
  );
}
