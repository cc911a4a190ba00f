// The tables that the Python module offers. Their columns are part of its interface.
import { InputError, type CsvCell } from '../../base';
import type { Curve } from '../../math';
import { formatExpression, hasResult } from '../../model';
import { describeRange, type Parameter } from '../../designs';
import { anchorOf, outlineOf, plainValue, spanAt, type Run } from '../../simulate';
import type { Match, SweepRecord } from '../../studies';
import type { Catalogue, ScheduleReport } from '../api/public';

export const MAX_TRACE_ROWS = 100_000;

export interface TableReply {
  columns: string[];
  rows: CsvCell[][];
  /** The columns whose integers are too wide for JSON, and so travel as text. */
  hexadecimal: string[];
  sources: Record<string, string>;
}

type Columns<Item> = Record<string, (item: Item) => CsvCell | bigint>;

function tabulate<Item>(
  items: Item[],
  columns: Columns<Item>,
  sources: TableReply['sources'] = {},
): TableReply {
  const hexadecimal = new Set<string>();
  const readers = Object.entries(columns);
  const rows = items.map((item) =>
    readers.map(([name, read]) => {
      const value = read(item);
      if (typeof value !== 'bigint') return value;
      hexadecimal.add(name);
      return value.toString(16);
    }),
  );
  return { columns: Object.keys(columns), rows, hexadecimal: [...hexadecimal], sources };
}

const marked = (source: string, ...names: string[]): TableReply['sources'] =>
  Object.fromEntries(names.map((name) => [name, source]));

export const designTable = ({ designs }: Catalogue): TableReply =>
  tabulate(designs, {
    id: ({ id }) => id,
    name: ({ name }) => name,
    curve: ({ defaultCurve }) => defaultCurve,
  });

export const curveTable = (curves: Curve[]): TableReply =>
  tabulate(curves, {
    id: ({ id }) => id,
    kind: ({ kind }) => kind,
    bits: ({ field }) => field.bits,
    modulus: ({ field }) => field.modulus,
    a: ({ a }) => a,
    b: ({ b }) => b,
    order: ({ order }) => order,
    aliases: ({ aliases = [] }) => aliases.join(', '),
  });

export const parameterTable = (parameters: Parameter[]): TableReply =>
  tabulate(parameters, {
    name: ({ name }) => name,
    default: (parameter) => parameter.default,
    values: describeRange,
    help: ({ help }) => help,
  });

export const scheduleTable = ({ blocks }: ScheduleReport): TableReply =>
  tabulate(
    blocks,
    {
      block: ({ name }) => name,
      cycles: ({ cycles }) => cycles,
      lower_bound: ({ lowerBound }) => lowerBound,
      optimal: ({ optimal }) => optimal,
      multiplier_usage: ({ multiplierUsage }) => multiplierUsage,
    },
    marked('simulated', 'cycles', 'multiplier_usage'),
  );

export function sweepTable(records: SweepRecord[]): TableReply {
  const names = new Set(records.flatMap(({ parameters }) => Object.keys(parameters)));
  const varied = [...names].map((name) => [name, (each: SweepRecord) => each.parameters[name]]);
  return tabulate(
    records,
    {
      design: ({ design }) => design,
      curve: ({ curve }) => curve,
      ...(Object.fromEntries(varied) as Columns<SweepRecord>),
      status: ({ status }) => status,
      cycles: ({ cycles }) => cycles,
      microseconds: ({ microseconds }) => microseconds,
      results_per_second: ({ resultsPerSecond }) => resultsPerSecond,
      luts: ({ luts }) => luts,
      flip_flops: ({ flipFlops }) => flipFlops,
      dsps: ({ dsps }) => dsps,
      brams: ({ brams }) => brams,
      area: ({ area }) => area,
      area_time: ({ areaTime }) => areaTime,
      constant_time: ({ constantTime }) => constantTime,
      pareto: ({ pareto }) => pareto,
      note: ({ note }) => note,
    },
    {
      ...marked('simulated', 'cycles', 'microseconds', 'results_per_second'),
      ...marked('estimated', 'luts', 'flip_flops', 'dsps', 'brams', 'area', 'area_time'),
    },
  );
}

export const matchTable = (matches: Match[]): TableReply =>
  tabulate(
    matches,
    {
      design: ({ design }) => design,
      parameters: ({ parameters }) =>
        Object.entries(parameters)
          .map((each) => each.join('='))
          .join(' '),
      merits: ({ merits }) => merits.join(' '),
      cycles: ({ cycles }) => cycles,
      microseconds: ({ microseconds }) => microseconds,
      mhz: ({ estimatedMHz }) => estimatedMHz,
      luts: ({ luts }) => luts,
      flip_flops: ({ flipFlops }) => flipFlops,
      dsps: ({ dsps }) => dsps,
      brams: ({ brams }) => brams,
      constant_time: ({ constantTime }) => constantTime,
      defences: ({ defences }) => defences.join(' '),
      tight: ({ tight }) => tight,
    },
    {
      ...marked('simulated', 'cycles'),
      ...marked('estimated', 'microseconds', 'mhz', 'luts', 'flip_flops', 'dsps', 'brams'),
    },
  );

/** The operations issued from cycle `start` up to, but not including, `stop`. */
export function traceTable(run: Run, start: number, stop: number): TableReply {
  const first = run.issuedBy(start - 1);
  const count = Math.max(0, run.issuedBy(stop - 1) - first);
  if (count > MAX_TRACE_ROWS) {
    const [asked, most] = [count, MAX_TRACE_ROWS].map((n) => n.toLocaleString('en-US'));
    throw new InputError(`That is ${asked} operations; the most is ${most}. Give start and stop.`);
  }
  const { units } = run.processor.machine;
  const outline = outlineOf(run);
  const { iterations } = outline;
  return tabulate(
    Array.from({ length: count }, (_, i) => run.executed(first + i)),
    {
      start: ({ start }) => start,
      end: ({ end }) => end,
      unit: ({ issue }) => units[issue.unit].id,
      opcode: ({ operation }) => operation.opcode,
      name: ({ operation }) => operation.value,
      expression: ({ operation: { opcode, operands, squarings } }) =>
        formatExpression(opcode, operands, squarings),
      value: ({ row, operation }) =>
        hasResult(operation.opcode) ? plainValue(run, row) : undefined,
      block: ({ schedule }) => schedule.name,
      phase: ({ start }) => spanAt(iterations, start).phase,
      iteration: ({ start }) => anchorOf(outline, start).iteration,
      digit({ start }) {
        const { of, digit } = spanAt(iterations, start);
        return of === 'scalar' ? digit?.value : undefined;
      },
    },
    marked('simulated', 'start', 'end'),
  );
}
