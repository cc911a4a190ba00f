// The frame around Compare's tabs. Each tab owns the query of its address, and renders the <main>.
import { type ReactElement } from 'react';
import { Guard } from '../../ui/Guard';
import { partsOf } from '../../session/features';
import { address, hashOf } from '../../session/router';
import { useStore } from '../../ui/store';
import styles from './Compare.module.css';

export default function Compare(): ReactElement {
  const path = useStore(address, ({ page }) => page);
  const tabs = partsOf('comparisons');
  const current = tabs.find((tab) => tab.id === path);
  return (
    <>
      {tabs.length > 1 && (
        <nav className={styles.ways} aria-label="Ways to compare">
          {tabs.map((tab) => (
            <a
              key={tab.id}
              href={hashOf(tab.id ? `compare/${tab.id}` : 'compare')}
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
            <a href={hashOf('compare')}>Put designs side by side</a>
          </main>
        )}
      </Guard>
    </>
  );
}
