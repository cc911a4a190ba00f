// What surrounds a machine: more cores, hosts that share it, and the links between them.
import type { Job } from '../math';

/** Cores that only run the ladder, and one divider for all of them on a clock half as fast. */
export interface MultiCore {
  kind: 'multi-core';
  cores: number;
  jobs: number;
  /** On the slower clock. */
  dividerCycles: number;
}

export interface Interconnect {
  name: string;
  MHz: number;
  /** Of payload, in one word or flit. */
  wordBits: number;
  /** These three are in its own cycles. A message takes the link for its setup and its words. */
  wordCycles: number;
  setupCycles: number;
  flightCycles: number;
  /** Whether the core's wrapper can take the next request while the core works. */
  buffered: boolean;
}

/** One core, and hosts that each ask for the next multiplication as soon as they have the last. */
export interface SharedCore {
  kind: 'shared-core';
  hosts: number;
  jobs: number;
  interconnect: Interconnect;
}

export type System = MultiCore | SharedCore;

export type JobStage = 'transfer' | 'compute' | 'divide' | 'wait';

export interface JobInterval {
  from: number;
  to: number;
  job: number;
  stage: JobStage;
}

export interface SystemLane {
  name: string;
  kind: 'host' | 'link' | 'core' | 'divider';
  /** In order, and never overlapping. */
  intervals: JobInterval[];
}

/** Every time is in cycles of the core's clock. */
export interface Timeline {
  lanes: SystemLane[];
  /** From each job's start to its result, and the part of that in which it queued. */
  jobs: { from: number; to: number; queued: { from: number; to: number } }[];
  /** What the queue is for. */
  bottleneck: string;
}

export interface Performance {
  /** Jobs a second in the steady state; over the whole stream if it is too short to have one. */
  throughput: number;
  /** The mean, in cycles. */
  latency: number;
}

export interface SystemRun extends Timeline, Performance {
  cycles: number;
  inputs: Job[];
  /** The same system with other numbers of cores or hosts, on a stream long enough to settle. */
  scaling: {
    parameter: 'cores' | 'hosts';
    current: number;
    points: (Performance & { count: number })[];
  };
}

export const SYSTEM_LIMITS = { cores: 32, hosts: 16, jobs: 256 };

/** The fewest cores or hosts that give the highest throughput. */
export function saturationOf({ scaling: { points } }: SystemRun): number {
  const most = Math.max(...points.map(({ throughput }) => throughput));
  return points.find(({ throughput }) => throughput > 0.999 * most)!.count;
}
