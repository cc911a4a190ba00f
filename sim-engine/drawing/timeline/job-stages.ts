import type { JobInterval, JobStage, OperationKind, SystemLane } from '../../model';

export const JOB_STAGES: Record<JobStage, { kind: OperationKind; name: string }> = {
  compute: { kind: 'mul', name: 'computing' },
  divide: { kind: 'sqr', name: 'dividing' },
  transfer: { kind: 'copy', name: 'moving' },
  wait: { kind: 'add', name: 'queueing' },
};

/** A host does not compute: it waits while the core does. */
export const isServed = ({ kind }: SystemLane, { stage }: JobInterval): boolean =>
  kind === 'host' && stage === 'compute';
