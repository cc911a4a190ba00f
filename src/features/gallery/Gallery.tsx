import type { ReactElement } from 'react';
import { DESIGNS } from '../../../sim-engine/designs';
import { Card } from './Card';
import { Key } from './Key';

export function Gallery(): ReactElement {
  const papers = [...new Set(DESIGNS.map(({ paper }) => paper))];
  return (
    <main className="gallery">
      <header>
        <h1>Elliptic-curve hardware, one cycle at a time</h1>
        <p>
          Pick a published processor and watch it multiply a point. Change it, check it against its
          own Verilog, and take the Verilog with you. It all runs in this tab.
        </p>
      </header>
      <div className="cards">
        {papers.map((paper) => (
          <Card
            key={paper.id}
            paper={paper}
            designs={DESIGNS.filter((design) => design.paper === paper)}
          />
        ))}
        <Key />
      </div>
    </main>
  );
}
