// What the papers report, as plain data. Nothing here is simulated: a figure names a run and what to
// count in it, and studies/reproduce/ does the counting.
import type { FpgaFamily, Opcode, Resources } from '../model';
import type { Choice } from './config/configuration';
import type { Paper } from './design';

/** A duration may be stated in any of these: as a share of its run in `%`, or as a rate in `op/s`. */
export type FigureUnit = 'cycles' | 'ns' | 'µs' | 'ms' | 'op/s' | '%' | '×' | '';

export type Measure =
  /** The duration of the whole run, less some phases. No measure counts the check of the input. */
  | { of: 'run'; without?: string[] }
  | { of: 'phase'; phase: string }
  /** The duration of a pass of the main loop, its control included. */
  | { of: 'pass' }
  /**
   * Of the block with this schedule: its duration, the share of it for which the multipliers work,
   * the most products that one multiplier makes, or how many additions' time those leave over.
   */
  | { of: 'block' | 'usage' | 'depth' | 'exposed'; block: string }
  /**
   * Of one field operation: from issue to result, its unit's own part of that, the least time between
   * two issues, or the share of it in which a host moves words.
   */
  | { of: 'latency' | 'work' | 'interval' | 'traffic'; opcode: Opcode }
  /**
   * Of a system's stream of jobs: results a second, the mean duration of a job, the duration of a
   * division, or the fewest cores that give the most results a second.
   */
  | { of: 'throughput' | 'turnaround' | 'division' | 'saturation' };

/** How far ours may lie from the published figure. Far better than the paper is not reproduced either. */
export interface Tolerance {
  under: number;
  over: number;
  /** In the figure's own unit, and not in per cent of it. */
  absolute?: boolean;
}

export interface PublishedFigure {
  /** Unique in its group. */
  label: string;
  choice: Choice;
  measure: Measure;
  /** Makes the figure a speed-up: the same measure of this choice, divided by that of its own. */
  against?: Choice;
  /** Makes the figure a share: how much of that one's gap to its paper this choice closes. */
  gapOf?: PublishedFigure;
  unit: FigureUnit;
  /** Absent where the paper asks a question and leaves it open. */
  published?: number;
  /** In place of a published number: one measured on someone else's design. */
  measured?: number;
  /** Without one, the two numbers are only shown and explained. */
  tolerance?: Tolerance;
  /** It is known to lie outside its tolerance, and `reason` says why. Any other miss is a failure. */
  knownMiss?: boolean;
  /** Another figure has the same published count, and the tallies take that one. */
  repeat?: boolean;
  /**
   * `input`: the model is built to give it. `fitted`: it rests on something that was chosen to meet a
   * published result. `assumed`: it rests on a choice that was made on other grounds.
   */
  basis?: 'input' | 'assumed' | 'fitted';
  /** Why ours differs, or does not. It quotes no simulated number. Neighbours may share one. */
  reason: string;
  /** It stands for its paper in the overview, under this name. */
  headline?: string;
}

export interface FigureGroup {
  title: string;
  /** The table or section that its figures come from. */
  where: string;
  figures: PublishedFigure[];
}

/** Published numbers that we have nothing to put beside. */
export interface Quotation {
  where: string;
  columns: string[];
  /** The first cell names the row. */
  rows: string[][];
  /** How many of the first rows are the paper's own work, where others' follow. */
  own?: number;
  caution?: string;
}

export interface PublishedArea {
  label: string;
  choice: Choice;
  /** Slices are given only where the paper counts no LUTs. */
  counts: Partial<Resources & { slices: number }>;
}

/** Areas that ours can be synthesised beside, on the paper's own family. */
export interface AreaGroup {
  title: string;
  where: string;
  family: FpgaFamily;
  entries: PublishedArea[];
  caution?: string;
}

export interface Misprint {
  where: string;
  text: string;
}

export interface Study {
  paper: Paper;
  groups: FigureGroup[];
  areaGroups: AreaGroup[];
  area: Quotation;
  context: Quotation;
  misprints: Misprint[];
}

/** A whole design as its paper measured it. */
export interface PublishedPoint {
  label: string;
  /** Ours that comes nearest to it. It names its curve. */
  choice: Required<Pick<Choice, 'design' | 'curve' | 'parameters'>>;
  where: string;
  technology: string;
  MHz: number;
  microseconds: number;
  /** Results a second, where jobs overlap. */
  throughput?: number;
  /** Absent where the paper counts only slices, or an ASIC's area. */
  resources?: { luts: number; flipFlops: number; dsps?: number; brams: number };
  squareMicrometres?: number;
  milliwatts?: number;
  /** What its numbers leave out. */
  caution?: string;
}

/** The exponents of time, energy and area in a resource efficiency. */
export type Exponents = [time: number, energy: number, area: number];
