import type { ReactElement } from 'react';
import { DESIGNS } from '../../../sim-engine/designs';
import { partsOf } from '../../session/features';
import { hashOf } from '../../session/router';
import { Guard } from '../../ui/Guard';
import { Icon } from '../../ui/Icon';
import { Card } from './Card';
import styles from './Gallery.module.css';
import { Key } from './Key';

export function Gallery(): ReactElement {
  const papers = [...new Set(DESIGNS.map(({ paper }) => paper))];
  return (
    <main className={styles.gallery}>
      <header className={styles.welcome}>
        <h1>Elliptic-curve hardware, one cycle at a time</h1>
        <p>
          Watch a published processor multiply a point. Change it, check it against its own Verilog,
          and take the Verilog with you. It all runs in this tab.
        </p>
        <a href={hashOf('lessons/tour')}>
          <Icon name="play" /> Take the one-minute tour
        </a>
      </header>
      {partsOf('shelves').map((Shelf, i) => (
        <Guard key={i}>
          <Shelf />
        </Guard>
      ))}
      <div className={styles.cards}>
        {papers.map((paper) => (
          <Card
            key={paper.id}
            paper={paper}
            designs={DESIGNS.filter((design) => design.paper === paper)}
          />
        ))}
      </div>
      <Key />
    </main>
  );
}
