import type { ReactElement } from 'react';
import type { PublishedFigure, Study } from '../../../sim-engine/designs';
import { figuresOf } from '../../../sim-engine/studies';
import { hashOf } from '../../session/router';
import type { Findings } from './findings';
import { shortAuthors } from './authors';
import { BasisKey, BasisTag } from './Basis';
import { FigureCells, FigureHeadings, RunLink } from './FigureCells';
import { Levels } from './Levels';
import { Tally } from './Tally';

const headlinesOf = (study: Study): PublishedFigure[] =>
  figuresOf(study).filter(({ headline }) => headline);

function Headlines({ study, known }: { study: Study; known: Findings }): ReactElement {
  const headlines = headlinesOf(study);
  return (
    <tbody>
      {headlines.map((figure, i) => (
        <tr key={i}>
          {i === 0 && (
            <th scope="rowgroup" className="paper" rowSpan={headlines.length}>
              <a href={hashOf(`papers/${study.paper.id}`)}>{shortAuthors(study.paper)}</a>
            </th>
          )}
          <th scope="row">
            <RunLink figure={figure} finding={known.get(figure)} name={figure.headline} />{' '}
            {figure.basis && <BasisTag basis={figure.basis} />}
          </th>
          <FigureCells figure={figure} finding={known.get(figure)} />
          {i === 0 && (
            <td rowSpan={headlines.length}>
              <Tally figures={figuresOf(study)} known={known} />
            </td>
          )}
        </tr>
      ))}
    </tbody>
  );
}

export function Overview({ studies, known }: { studies: Study[]; known: Findings }): ReactElement {
  return (
    <article>
      <header>
        <h1>The papers’ numbers, beside ours</h1>
        <p className="idea">
          Each of ours is counted in this tab, from runs that also gave the right point. Where the
          two differ, the paper’s page says why. A figure that rests on a fit is no evidence for our
          model, so those are counted apart.
        </p>
      </header>
      <div className="panel sheet">
        <table className="comparison" aria-label="One scalar multiplication in each paper">
          <thead>
            <tr>
              <th scope="col" className="paper">
                Paper
              </th>
              <th scope="col">One scalar multiplication</th>
              <FigureHeadings figures={studies.flatMap(headlinesOf)} />
              <th scope="col" className="all">
                Whole paper
              </th>
            </tr>
          </thead>
          {studies.map((study) => (
            <Headlines key={study.paper.id} study={study} known={known} />
          ))}
        </table>
      </div>
      <BasisKey figures={studies.flatMap(figuresOf)} />
      <h2>Four levels of parallelism</h2>
      <p className="aside">
        Laue and Huss sort designs by what runs at once (their section 2). The levels combine, and
        the lowest gains most for its area. Placing these designs is our doing.
      </p>
      <Levels />
    </article>
  );
}
