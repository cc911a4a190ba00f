// Our points and the papers', in the same terms: under one clock and one formula for area.
import { memoise, unlessRefused } from '../../base';
import { findCurve, securityBits } from '../../math';
import { RESOURCES, type Resources } from '../../model';
import {
  curveIn,
  findDesign,
  PUBLISHED_POINTS,
  resolveChoice,
  taskIn,
  type PublishedPoint,
} from '../../designs';
import { megahertzOf, type Clock, type Measurement } from './evaluate';
import type { Candidate } from './space';

/** In LUTs. A slice has twice as many flip-flops as LUTs; the other two are round figures. */
export const DEFAULT_WEIGHTS: Resources = { luts: 1, flipFlops: 0.5, dsps: 100, brams: 200 };

export interface Basis {
  clock: Clock;
  weights: Resources;
}

export interface SweepRow {
  candidate: Candidate;
  /** One of these two is present. */
  measurement?: Measurement;
  published?: PublishedPoint;
  securityBits: number;
  MHz?: number;
  /** A design of our own has no published clock, so its default is `assumed`. */
  clockSource: 'published' | 'assumed' | 'estimated' | 'user';
  resources?: Partial<Resources>;
  cycles: number;
  /** In µs. */
  time?: number;
  /** Results a second. */
  throughput?: number;
  area?: number;
  /** Area × ms. */
  areaTime?: number;
  /** In µJ. */
  energy?: number;
}

function areaOf(
  resources: SweepRow['resources'],
  weights: Resources,
  time?: number,
): Partial<SweepRow> {
  if (!resources) return {};
  const area = RESOURCES.reduce((sum, name) => sum + weights[name] * (resources[name] ?? 0), 0);
  return { resources, area, areaTime: time && (area * time) / 1000 };
}

/** A published power holds for the paper's own hardware, which a schedule or a clock does not change. */
const poweredTwin = memoise((candidate: Candidate): PublishedPoint | undefined => {
  if (candidate.own || candidate.program !== undefined) return undefined;
  const hardware = (choice: Candidate): string =>
    JSON.stringify({ ...resolveChoice(choice).values, schedule: 0, clock: 0 });
  return PUBLISHED_POINTS.find(
    ({ choice, milliwatts }) =>
      milliwatts !== undefined &&
      choice.design === candidate.design &&
      choice.curve === candidate.curve &&
      hardware(choice) === hardware(candidate),
  );
});

function clockSourceOf({ design, parameters }: Candidate, clock: Clock): SweepRow['clockSource'] {
  if (clock === 'estimate') return 'estimated';
  if (clock !== 'paper' || 'clock' in parameters) return 'user';
  return findDesign(design).paper.ours ? 'assumed' : 'published';
}

export function simulatedRow(
  candidate: Candidate,
  measurement: Measurement,
  { clock, weights }: Basis,
): SweepRow {
  const { cycles, cyclesPerResult, estimate } = measurement;
  const MHz = megahertzOf(clock, measurement);
  const time = MHz && cycles / MHz;
  const twin = poweredTwin(candidate);
  return {
    candidate,
    measurement,
    securityBits: securityBits(curveIn(candidate, candidate.curve)),
    MHz,
    clockSource: clockSourceOf(candidate, clock),
    cycles,
    time,
    throughput: MHz && (1e6 * MHz) / cyclesPerResult,
    ...areaOf(typeof estimate === 'string' ? undefined : estimate.resources, weights, time),
    // A cycle is taken to cost the same at any clock.
    energy: twin && (twin.milliwatts! * cycles) / twin.MHz / 1000,
  };
}

/** What the papers give for the designs and curves of a sweep. They time only k·P, and keep their own clocks. */
export function publishedRows(candidates: Candidate[], weights: Resources): SweepRow[] {
  const multiplying = candidates.filter((each) => unlessRefused(() => taskIn(each)) === 'multiply');
  const swept = new Set(multiplying.map(({ design, curve }) => `${design} ${curve}`));
  return PUBLISHED_POINTS.filter(({ choice }) => swept.has(`${choice.design} ${choice.curve}`)).map(
    (published) => {
      const { choice, MHz, microseconds: time, milliwatts, resources } = published;
      return {
        candidate: choice,
        published,
        securityBits: securityBits(findCurve(choice.curve)),
        MHz,
        clockSource: 'published',
        cycles: Math.round(time * MHz),
        time,
        throughput: published.throughput ?? 1e6 / time,
        ...areaOf(resources, weights, time),
        energy: milliwatts && (milliwatts * time) / 1000,
      };
    },
  );
}
