import type { ReactElement } from 'react';
import type { Quotation } from '../../../sim-engine/designs';
import { Powers } from '../../ui/Powers';
import sheet from './sheet.module.css';

/** Keeps a table of few columns from spreading until its rows cannot be followed. */
const REM_PER_COLUMN = 11;

/** A table of published numbers alone. */
export function Quoted({
  title,
  quotation: { where, columns, rows, own = 0, caution },
}: {
  title: string;
  quotation: Quotation;
}): ReactElement {
  const isNumeric = (column: number): boolean =>
    rows.every((row) => /^([\d.,]+( |$)|$)/.test(row[column]));
  const align = columns.map((_, i) => (i > 0 && isNumeric(i) ? 'number' : undefined));
  return (
    <section
      className={`panel ${sheet.sheet}`}
      style={{ maxWidth: `${REM_PER_COLUMN * (columns.length + 1)}rem` }}
    >
      <header>
        <h3>{title}</h3>
        <span className={sheet.where}>{where}</span>
        <span className="tag push">published</span>
      </header>
      <table className={sheet.records} aria-label={title}>
        <thead>
          <tr>
            {columns.map((name, i) => (
              <th key={name} scope="col" className={align[i]}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row} className={row < own ? sheet.own : undefined}>
              <th scope="row">{name}</th>
              {cells.map((cell, i) => (
                <td key={i} className={align[i + 1]} data-column={columns[i + 1]}>
                  <Powers text={cell || '–'} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {caution && (
        <p className={sheet.caution}>
          <Powers text={caution} />
        </p>
      )}
    </section>
  );
}
