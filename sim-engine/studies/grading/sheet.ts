// A class's grades as records, and as CSV.
import { formatRows } from '../../base';
import type { Assignment } from './assignment';
import type { Grade } from './grade';

const COLUMNS = [
  'file',
  'status',
  'design',
  'correct',
  'casesRight',
  'cases',
  'cycles',
  'meanCycles',
  'cyclesSource',
  'area',
  'luts',
  'flipFlops',
  'dsps',
  'brams',
  'areaSource',
  'areaCycles',
  'constantTime',
  'withinBudget',
  'note',
] as const;

export type GradeRecord = Grade &
  Partial<Record<(typeof COLUMNS)[number], string | number | boolean>>;

/** A note can quote a student's file, which may hold anything at any length. */
const LONGEST_NOTE = 1000;

const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (odd) => `\\u{${odd.codePointAt(0)!.toString(16)}}`);

export function recordOf(file: string, grade: Grade, { cases }: Assignment): GradeRecord {
  const { cycles, area, note } = grade;
  return {
    file: printable(file),
    ...grade,
    note: note && printable(note.slice(0, LONGEST_NOTE).replaceAll('\n', ' ')),
    cases: cases.length,
    ...(cycles !== undefined && { cyclesSource: 'simulated' }),
    ...(area !== undefined && { areaSource: 'estimated', areaCycles: Math.round(area * cycles!) }),
  };
}

export function formatSheet(records: GradeRecord[]): string {
  return formatRows([[...COLUMNS], ...records.map((each) => COLUMNS.map((name) => each[name]))]);
}
