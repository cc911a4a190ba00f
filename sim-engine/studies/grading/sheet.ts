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

/** Where a unit is handed in. Its score is its area times the cycles of a whole multiplication. */
const UNIT_COLUMNS = [...COLUMNS.slice(0, -1), 'latency', 'interval', 'score', 'note'] as const;

export type GradeRecord = Grade &
  Partial<Record<(typeof UNIT_COLUMNS)[number], string | number | boolean>>;

/** A note can quote a student's file, which may hold anything at any length. */
const LONGEST_NOTE = 1000;

const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (odd) => `\\u{${odd.codePointAt(0)!.toString(16)}}`);

export function recordOf(file: string, grade: Grade, { cases, unit }: Assignment): GradeRecord {
  const { cycles, area, note } = grade;
  const areaCycles = area && Math.round(area * cycles!);
  return {
    file: printable(file),
    ...grade,
    note: note && printable(note.slice(0, LONGEST_NOTE).replaceAll('\n', ' ')),
    cases: cases.length,
    ...(cycles !== undefined && { cyclesSource: 'simulated' }),
    ...(area !== undefined && { areaSource: unit ? 'synthesised' : 'estimated', areaCycles }),
    ...(unit && { score: areaCycles }),
  };
}

export function formatSheet(records: GradeRecord[], ofUnits = false): string {
  const columns = ofUnits ? UNIT_COLUMNS : COLUMNS;
  return formatRows([[...columns], ...records.map((each) => columns.map((name) => each[name]))]);
}
