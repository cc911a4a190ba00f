// Timing after routing, from nextpnr's report. The log's first figures are from before routing.
import { formatMHz } from '../board/clocking';

interface PathSegment {
  type: string;
  delay: number;
  to: { cell: string };
}

export interface Report {
  fmax: Record<string, { achieved: number; constraint: number }>;
  utilization: Record<string, { used: number; available: number }>;
  critical_paths: { from: string; to: string; path: PathSegment[] }[];
}

export interface TimingReport {
  /** Of the core's clock, or of the clock that is missed by most. */
  fmaxMHz: number;
  clockMHz: number;
  /** Every clock meets its constraint. */
  met: boolean;
  /** The longest path of that clock, between instances, with its delays in ns. */
  path?: { from: string; to: string; logic: number; routing: number };
}

const hundredths = (value: number): number => Math.round(100 * value) / 100;

/** A cell's name is its instances' and then what synthesis made up. */
function instanceOf(cell: string): string {
  return /^(u_\w+\.)*/.exec(cell)![0].slice(0, -1) || 'the top level';
}

export function timingOf({ fmax, critical_paths }: Report): TimingReport {
  const clocks = Object.entries(fmax).map(([net, clock]) => ({ net, ...clock }));
  const [tightest] = clocks.toSorted(
    (a, b) => a.achieved / a.constraint - b.achieved / b.constraint,
  );
  const met = tightest.achieved >= tightest.constraint;
  // A faster clock only drives the counter that divides it down to the core's.
  const [slowest] = clocks.toSorted(
    (a, b) => a.constraint - b.constraint || a.achieved - b.achieved,
  );
  const { net, achieved, constraint } = met ? slowest : tightest;
  const steps = critical_paths.find(
    ({ from, to }) => from === to && from.endsWith(` ${net}`),
  )?.path;
  const delay = (isRouting: boolean): number =>
    hundredths(
      steps!.reduce(
        (sum, step) => sum + ((step.type === 'routing') === isRouting ? step.delay : 0),
        0,
      ),
    );
  return {
    fmaxMHz: hundredths(achieved),
    clockMHz: hundredths(constraint),
    met,
    path: steps && {
      from: instanceOf(steps[0].to.cell),
      to: instanceOf(steps.at(-1)!.to.cell),
      logic: delay(false),
      routing: delay(true),
    },
  };
}

export function describeTiming({ fmaxMHz, clockMHz, met }: TimingReport): string {
  const [fmax, clock] = [fmaxMHz, clockMHz].map(formatMHz);
  return met
    ? `Timing is met: it can run at ${fmax} MHz, and its clock is ${clock} MHz.`
    : `Timing is missed: it can run at ${fmax} MHz, and its clock is ${clock} MHz. There is no bitstream; choose a slower clock.`;
}

export function describePath({
  from,
  to,
  logic,
  routing,
}: NonNullable<TimingReport['path']>): string {
  const where = from === to ? `lies within ${from}` : `runs from ${from} to ${to}`;
  return `The longest path ${where}: ${logic} ns of logic and ${routing} ns of routing.`;
}
