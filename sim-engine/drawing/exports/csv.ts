// A trace as a table: a row for each operation or, at the system's level, for each interval.
import { formatRows } from '../../base';
import { formatOperation } from '../../compile';
import { describeIteration, spanAt, type Level, type Recording, type Span } from '../../simulate';
import { JOB_STAGES } from '../timeline/job-stages';
import { resultOf } from './slices';

type TraceRow = (string | number)[];

function* operationRows(recording: Recording, { from, to }: Span): Generator<TraceRow> {
  const { run, machine, outline } = recording;
  yield ['start', 'end', 'unit', 'opcode', 'operation', 'phase', 'iteration', 'block', 'result'];
  for (const executed of run.between(from, to)) {
    const { start, end, issue, timing, operation, block } = executed;
    const iteration = spanAt(outline.iterations, start);
    yield [
      start,
      end,
      machine.units[issue.unit].name,
      timing.opcode,
      formatOperation(operation),
      run.stepAt(start).phase,
      iteration.digit ? describeIteration(iteration, machine.shifter.teeth) : '',
      block.title,
      // Without its prefix a spreadsheet would take "1e5" for a number.
      `0x${resultOf(recording, executed)}`,
    ];
  }
}

function intervalRows({ system }: Recording, range: Span): TraceRow[] {
  const rows = system!.lanes.flatMap(({ name, intervals }) =>
    intervals
      .filter(({ from, to }) => from < range.to && to > range.from)
      .map(({ from, to, job, stage }) => [from, to, name, job + 1, JOB_STAGES[stage].name]),
  );
  return [['start', 'end', 'unit', 'job', 'doing'], ...rows.sort(([a], [b]) => +a - +b)];
}

/** Yields the file in pieces. Whatever is under way in the range has a row, with its whole extent. */
export function* csvOf(recording: Recording, level: Level, range: Span): Generator<string> {
  for (const row of (level === 'system' ? intervalRows : operationRows)(recording, range))
    yield formatRows([row]);
}
