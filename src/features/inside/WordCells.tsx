// Integers as rows of words, the highest at the left.
import type { ReactElement } from 'react';
import type { WordGrid, WordRow } from '../../../sim-engine/units';
import { Raised } from './Raised';
import { SMALLEST, type Room } from './room';
import { stackRows } from './stack-rows';
import styles from './figure.module.css';

const [LABEL_EMS, WIDEST_EMS] = [5.8, 9];
/** A monospaced character's width over its size. */
const ADVANCE = 0.62;
const THIN = 0.62;

const digitsOf = ({ digits, cells }: WordRow): number =>
  digits ?? Math.max(1, ...cells.map((cell) => cell?.text.length ?? 0));

export function WordCells({
  grid: { rows, columns, heading },
  room,
}: {
  grid: WordGrid;
  room: Room;
}): ReactElement {
  const { width, height, em } = room;
  const cell = Math.min(WIDEST_EMS * em, (width - LABEL_EMS * em) / columns);
  const left = LABEL_EMS * em + (width - LABEL_EMS * em - cell * columns) / 2;
  const x = (column: number): number => left + (columns - 1 - column) * cell;
  const seam = Math.min(3, cell / 16);
  // A long word takes two lines, if one would make it much smaller than the labels.
  const linesOf = (row: WordRow): number => {
    const digits = Math.max(digitsOf(row), digitsOf(rows[0]));
    return digits > 3 && digits * ADVANCE * Math.max(SMALLEST, 0.75 * em) > 0.9 * cell - seam
      ? 2
      : 1;
  };
  const weights = rows.map((row) => ({
    weight: row.thin ? THIN : linesOf(row) === 2 ? 1.6 : 1,
    gap: row.gap,
  }));
  const [head, ...bands] = stackRows([{ weight: 1 }, ...weights], height, 2.8 * em);
  const every = Math.ceil((1.6 * em) / cell);
  const numbered = Array.from({ length: Math.ceil(columns / every) }, (_, i) => i * every);
  const headY = head.top + head.height / 2;
  return (
    <>
      <text className={`${styles.axis} ${styles.end}`} x={left - 0.6 * em} y={headY}>
        {heading}
      </text>
      {numbered.map((column) => (
        <text
          key={column}
          className={`${styles.axis} ${styles.middle}`}
          x={x(column) + cell / 2}
          y={headY}
        >
          {column}
        </text>
      ))}
      {rows.map((row, i) => {
        const { top, height: pitch } = bands[i];
        const [tall, lines] = [pitch - Math.min(4, pitch / 9), linesOf(row)];
        const letters = Math.ceil(digitsOf(row) / lines);
        const size = Math.min(
          1.2 * em,
          (0.9 * cell - seam) / (letters * ADVANCE),
          (0.95 * tall) / lines,
        );
        return (
          <g key={i} transform={`translate(0 ${top})`}>
            {pitch > SMALLEST && (
              <text
                className={styles.label}
                x={left - 0.6 * em}
                y={tall / 2}
                fontSize={Math.min(em, 0.95 * pitch)}
              >
                <Raised text={row.label} />
              </text>
            )}
            {row.cells.map((each, column) => {
              if (!each) return null;
              const { text, tone = row.tone, state = '', detail } = each;
              const parts = lines === 1 ? [text] : [text.slice(0, -letters), text.slice(-letters)];
              return (
                <g
                  key={column}
                  className={`${styles.wordCell} ${styles[state] ?? ''}`}
                  data-tone={tone}
                  transform={`translate(${x(column)} 0)`}
                >
                  <title>{detail ?? `${row.label}, ${heading} ${column}: ${text}`}</title>
                  <rect width={cell - seam} height={tall} rx={Math.min(3, tall / 5)} />
                  {size >= SMALLEST &&
                    parts.map((part, line) => (
                      <text
                        key={line}
                        x={(cell - seam) / 2}
                        y={(tall * (line + 0.5)) / lines}
                        fontSize={size}
                      >
                        {part}
                      </text>
                    ))}
                </g>
              );
            })}
          </g>
        );
      })}
    </>
  );
}
