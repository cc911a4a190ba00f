// A sweep as records, and as CSV.
import { formatRows, type CsvCell } from '../../base';
import { choiceIn, type SettledChoice } from '../../designs';
import type { Evaluation } from './evaluate';
import { paretoFront, passes, type AxisName, type Filters } from './pareto';
import { publishedRows, simulatedRow, type Basis, type SweepRow } from './rows';
import type { Candidate } from './space';

export interface Evaluated {
  candidate: Candidate;
  evaluation: Evaluation;
}

export interface Outlook extends Basis {
  x: AxisName;
  y: AxisName;
  filters: Filters;
  published: boolean;
}

export interface SweepTable {
  /** Those that pass the filters: ours, and then the papers'. */
  rows: SweepRow[];
  /** Of ours alone. */
  front: SweepRow[];
  failures: { candidate: Candidate; status: 'refused' | 'wrong'; problem: string }[];
  /** What a sweep that was stopped never came to. While there are any, the front may yet change. */
  unrun: Candidate[];
  /** How many of our points the filters hide. */
  hidden: number;
}

export function tabulate(
  points: Evaluated[],
  outlook: Outlook,
  unrun: Candidate[] = [],
): SweepTable {
  const { x, y, filters, weights } = outlook;
  const kept = (rows: SweepRow[]): SweepRow[] => rows.filter((row) => passes(row, filters));
  const measured = points.flatMap(({ candidate, evaluation }) =>
    evaluation.status === 'ok' ? simulatedRow(candidate, evaluation, outlook) : [],
  );
  const ours = kept(measured);
  const candidates = points.map(({ candidate }) => candidate);
  return {
    rows: [...ours, ...(outlook.published ? kept(publishedRows(candidates, weights)) : [])],
    front: paretoFront(ours, x, y),
    failures: points.flatMap(({ candidate, evaluation }) =>
      evaluation.status === 'ok' ? [] : { candidate, ...evaluation },
    ),
    unrun,
    hidden: measured.length - ours.length,
  };
}

const COLUMNS = [
  'status',
  'source',
  'cycles',
  'microseconds',
  'clockMHz',
  'clockSource',
  'resultsPerSecond',
  'luts',
  'flipFlops',
  'dsps',
  'brams',
  'area',
  'areaSource',
  'areaTime',
  'microjoules',
  'estimatedMHz',
  'securityBits',
  'constantTime',
  'pareto',
  'note',
] as const;

export type SweepRecord = SettledChoice & Partial<Record<(typeof COLUMNS)[number], CsvCell>>;

const rounded = (value?: number): CsvCell => value && Number(value.toPrecision(7));

function recordOf(row: SweepRow, pareto?: boolean): SweepRecord {
  const { published, measurement, resources } = row;
  const { estimate } = measurement ?? {};
  const cited =
    published &&
    `${published.label}: ${published.where}; ${published.technology}. ${published.caution ?? ''}`;
  return {
    ...choiceIn(row.candidate),
    status: 'ok',
    source: published ? 'published' : 'simulated',
    cycles: row.cycles,
    microseconds: rounded(row.time),
    clockMHz: row.MHz,
    clockSource: row.MHz && row.clockSource,
    resultsPerSecond: rounded(row.throughput),
    ...resources,
    area: rounded(row.area),
    areaSource: resources && (published ? 'published' : 'estimated'),
    areaTime: rounded(row.areaTime),
    microjoules: rounded(row.energy),
    estimatedMHz: typeof estimate === 'object' ? estimate.MHz : undefined,
    securityBits: row.securityBits,
    constantTime: measurement?.constantTime,
    pareto: measurement && pareto,
    note: typeof estimate === 'string' ? estimate : cited?.trim(),
  };
}

export function recordsOf({ rows, front, failures, unrun }: SweepTable): SweepRecord[] {
  // A point that has not been run might beat any that has.
  const best = unrun.length === 0 ? new Set(front) : undefined;
  return [
    ...rows.map((row) => recordOf(row, best?.has(row))),
    ...failures.map(({ candidate, status, problem }) => ({
      ...choiceIn(candidate),
      status,
      note: problem,
    })),
    ...unrun.map((candidate) => ({
      ...choiceIn(candidate),
      status: 'cancelled',
      note: 'The sweep was stopped before this point was run.',
    })),
  ];
}

/** Each parameter has a column, after the design and the curve. */
export function formatCsv(records: SweepRecord[]): string {
  const names = [...new Set(records.flatMap(({ parameters }) => Object.keys(parameters)))];
  const lines = records.map((record) => [
    record.design,
    record.curve,
    ...names.map((name) => record.parameters[name]),
    ...COLUMNS.map((column) => record[column]),
  ]);
  const header = ['design', 'curve', ...names, ...COLUMNS];
  return formatRows([header, ...lines]);
}
