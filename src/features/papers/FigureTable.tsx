import type { ReactElement } from 'react';
import type { FigureGroup } from '../../../sim-engine/designs';
import { byReason } from '../../../sim-engine/studies';
import type { Findings } from './findings';
import { BasisTag } from './Basis';
import { FigureCells, FigureHeadings, OpenedRun, RunLink } from './FigureCells';
import { Tally } from './Tally';
import columns from './comparison.module.css';
import sheet from './sheet.module.css';

export function FigureTable({
  group: { title, where, figures },
  known,
}: {
  group: FigureGroup;
  known: Findings;
}): ReactElement {
  return (
    <details className={`panel ${sheet.sheet}`} open>
      <summary>
        <h3>{title}</h3>
        <span className={sheet.where}>{where}</span>
        <Tally figures={figures} known={known} />
      </summary>
      <table className={columns.comparison} aria-label={title}>
        <thead>
          <tr>
            <th scope="col" className={columns.label}>
              Figure
            </th>
            <FigureHeadings figures={figures} />
            <th scope="col" className={columns.reason}>
              Why
            </th>
          </tr>
        </thead>
        {byReason(figures).map((run) => {
          const [{ label, basis, reason }] = run;
          return (
            <tbody key={label}>
              {run.map((figure, i) => (
                <tr key={figure.label}>
                  <th scope="row">
                    <RunLink figure={figure} finding={known.get(figure)} />
                    <OpenedRun figure={figure} finding={known.get(figure)} />
                  </th>
                  <FigureCells figure={figure} finding={known.get(figure)} />
                  {i === 0 && (
                    <td className={columns.reason} rowSpan={run.length}>
                      {basis && <BasisTag basis={basis} />} {reason}
                    </td>
                  )}
                </tr>
              ))}
            </tbody>
          );
        })}
      </table>
    </details>
  );
}
