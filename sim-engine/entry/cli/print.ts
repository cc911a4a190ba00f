export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** One write for each line is slow, and one for them all may be longer than a string can be. */
export function printLines<T>(items: T[], lineOf: (item: T, i: number) => string): void {
  const BATCH = 1000;
  for (let from = 0; from < items.length; from += BATCH) {
    const lines = items.slice(from, from + BATCH).map((item, i) => lineOf(item, from + i));
    console.log(lines.join('\n'));
  }
}

/** A longer cell sticks out of its column, and does not widen every other row. */
const WIDEST_COLUMN = 200;

/** Columns that line up; a column whose last row is a number is aligned to the right. */
export function printTable(rows: (string | number)[][], indent = ''): void {
  const widths = rows[0].map((_, i) =>
    Math.min(
      WIDEST_COLUMN,
      rows.reduce((most, row) => Math.max(most, String(row[i]).length), 0),
    ),
  );
  printLines(rows, (row) => {
    const cells = row.map((cell, i) =>
      typeof rows.at(-1)![i] === 'number'
        ? String(cell).padStart(widths[i])
        : String(cell).padEnd(widths[i]),
    );
    return indent + cells.join('  ').trimEnd();
  });
}

/** Standard output is the JSON's alone. */
export function printNotes(notes: (string | undefined)[], json?: boolean): void {
  for (const note of notes) if (note) (json ? console.error : console.log)(note);
}

/** Each takes the place of the last, and only on a terminal. */
export const showProgress = (text: string): unknown =>
  process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
