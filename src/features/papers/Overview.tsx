import type { ReactElement } from 'react';
import type { PublishedFigure, Study } from '../../../sim-engine/designs';
import { figuresOf } from '../../../sim-engine/studies';
import { hashOf } from '../../session/router';
import type { Findings } from './findings';
import { shortAuthors } from './authors';
import { BasisKey, BasisTag } from './Basis';
import { FigureCells, FigureHeadings, OpenedRun, RunLink } from './FigureCells';
import { Levels } from './Levels';
import { Tally } from './Tally';
import { Term } from '../../session/glossary/Term';
import columns from './comparison.module.css';
import page from './page.module.css';
import sheet from './sheet.module.css';

const headlinesOf = (study: Study): PublishedFigure[] =>
  figuresOf(study).filter(({ headline }) => headline);

function Headlines({ study, known }: { study: Study; known: Findings }): ReactElement {
  const headlines = headlinesOf(study);
  return (
    <tbody>
      {headlines.map((figure, i) => (
        <tr key={i}>
          {i === 0 && (
            <th scope="rowgroup" className={columns.paper} rowSpan={headlines.length}>
              <a href={hashOf(`papers/${study.paper.id}`)}>{shortAuthors(study.paper)}</a>
            </th>
          )}
          <th scope="row" className={columns.headline}>
            <RunLink figure={figure} finding={known.get(figure)} name={figure.headline} />{' '}
            {figure.basis && <BasisTag basis={figure.basis} />}
            <OpenedRun figure={figure} finding={known.get(figure)} />
          </th>
          <FigureCells figure={figure} finding={known.get(figure)} />
          {i === 0 && (
            <td className={columns.whole} rowSpan={headlines.length}>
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
    <article className={page.page}>
      <header>
        <h1>The papers’ numbers, beside ours</h1>
        <p className={page.idea}>
          Each of ours is counted in this tab, from runs that also gave the right point. It covers
          only the <Term of="phase">phases</Term> that its paper counts, so the run that it opens
          may be longer. Where ours and theirs differ, the paper’s page says why.{' '}
          <Term of="fitted">Fitted</Term> figures are no evidence for our model, so they are counted
          apart.
        </p>
      </header>
      <div className={`panel ${sheet.sheet}`}>
        <table className={columns.comparison} aria-label="One scalar multiplication in each paper">
          <thead>
            <tr>
              <th scope="col" className={columns.paper}>
                Paper
              </th>
              <th scope="col" className={columns.headline}>
                One scalar multiplication
              </th>
              <FigureHeadings figures={studies.flatMap(headlinesOf)} />
              <th scope="col" className={columns.whole}>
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
      <p className={page.aside}>
        Laue and Huss sort designs by what runs at once (their section 2). The levels combine, and
        the lowest gains most for its area. Placing these designs is our doing.
      </p>
      <Levels />
    </article>
  );
}
