// A trace in the JSON that Perfetto and chrome://tracing open.
import { describeRun, type Level, type Recording, type Span } from '../../simulate';
import { lanesOf } from './slices';

const PROCESS = 1;

/** Yields the file in pieces. Slices are cut to the range. */
export function* perfettoOf(recording: Recording, level: Level, range: Span): Generator<string> {
  const { clockMHz } = recording.processor;
  // Perfetto counts whole nanoseconds. Rounding the ends, not the lengths, keeps neighbours apart.
  const nanoseconds = (cycle: number): number => Math.round((1000 * cycle) / clockMHz);
  const metadata = (name: string, tid: number, args: object): string =>
    JSON.stringify({ name, ph: 'M', ts: 0, pid: PROCESS, tid, args });
  const title = `${describeRun(recording)}, simulated`;
  const about = JSON.stringify({ clockMHz, from: range.from, to: range.to });
  yield `{"displayTimeUnit":"ns","otherData":${about},"traceEvents":[\n`;
  yield metadata('process_name', 0, { name: title });

  let threads = PROCESS;
  for (const { name: lane, slices } of lanesOf(recording, level, range)) {
    // Slices that overlap without nesting would vanish, so a lane gets as many threads as it needs.
    const rows: { tid: number; free: number }[] = [];
    for (const { name, category, details, ...whole } of slices) {
      const [from, to] = [Math.max(whole.from, range.from), Math.min(whole.to, range.to)];
      if (from >= to) continue;
      let row = rows.find(({ free }) => free <= from);
      if (!row) {
        rows.push((row = { tid: ++threads, free: 0 }));
        const label = rows.length > 1 ? `${lane} (${rows.length})` : lane;
        yield `,\n${metadata('thread_name', row.tid, { name: label })}`;
        yield `,\n${metadata('thread_sort_index', row.tid, { sort_index: row.tid })}`;
      }
      row.free = to;
      const [start, end] = [nanoseconds(from), nanoseconds(to)];
      const time = { ts: start / 1000, dur: (end - start) / 1000 };
      const args = { cycle: whole.from, cycles: whole.to - whole.from, ...details };
      const event = { name, cat: category, ph: 'X', ...time, pid: PROCESS, tid: row.tid, args };
      yield `,\n${JSON.stringify(event)}`;
    }
  }
  yield '\n]}\n';
}
