import { csvFormatRows } from 'd3-dsv';

export type CsvCell = string | number | boolean | undefined;

/** A spreadsheet runs text that starts like a formula, unless an apostrophe comes first. */
const asText = (cell: CsvCell): string =>
  typeof cell === 'string' && /^(\s*[=+\-@]|[\t\r])/.test(cell) ? `'${cell}` : String(cell ?? '');

export function formatRows(rows: CsvCell[][]): string {
  return `${csvFormatRows(rows.map((row) => row.map(asText)))}\n`;
}
