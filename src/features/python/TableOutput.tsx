import { useState, type ReactElement } from 'react';
import { abridge, formatCount, formatRows } from '../../../sim-engine/base';
import type { OutputOf } from '../../../sim-engine/entry';
import { download } from '../../ui/download';
import styles from './TableOutput.module.css';

type Table = OutputOf<'table'>;

const [FIRST_ROWS, MORE_ROWS] = [15, 100];
const LONGEST_CELL = 300;

const fractions = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 4 });

function textOf(cell: Table['rows'][number][number]): string {
  if (typeof cell === 'boolean') return cell ? 'True' : 'False';
  if (typeof cell !== 'number') return abridge(cell ?? '', LONGEST_CELL);
  return Number.isInteger(cell) || Math.abs(cell) >= 1000
    ? formatCount(cell)
    : fractions.format(cell);
}

export function TableOutput({ columns, rows, total }: Table): ReactElement {
  const [shown, setShown] = useState(FIRST_ROWS);
  const align = columns.map((_, i) =>
    rows.some((row) => typeof row[i] === 'number') ? 'number' : undefined,
  );
  const save = (): void => {
    const lines = [columns.map(({ name }) => name), ...rows];
    const cells = lines.map((line) => line.map((cell) => cell ?? undefined));
    download('table.csv', formatRows(cells), 'text/csv');
  };
  return (
    <div className={styles.table}>
      <div tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map(({ name, source }, i) => (
                <th key={i} scope="col" className={align[i]}>
                  {name}
                  {source && <small>{source}</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map((row, i) => (
              <tr key={i}>
                {row.map((cell, j) => (
                  <td key={j} className={align[j]}>
                    {textOf(cell)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {total !== 1 && (
        <p>
          {shown < total && `${formatCount(Math.min(shown, rows.length))} of `}
          {formatCount(total)} rows
          {shown < rows.length && (
            <button className="link" onClick={() => setShown(shown + MORE_ROWS)}>
              Show more
            </button>
          )}
          <button className="link" onClick={save}>
            Save {rows.length < total ? `the first ${formatCount(rows.length)} as CSV` : 'CSV'}
          </button>
        </p>
      )}
    </div>
  );
}
