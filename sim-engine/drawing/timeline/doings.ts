import type { Doing, Stint, SystemLane } from '../../model/system';
import type { Kind } from '../../model/kinds';

export const DOINGS: Record<Doing, { kind: Kind; name: string }> = {
  compute: { kind: 'mul', name: 'computing' },
  divide: { kind: 'sqr', name: 'dividing' },
  transfer: { kind: 'copy', name: 'moving' },
  wait: { kind: 'add', name: 'queueing' },
};

/** A host does not compute: it waits while the core does. */
export const isServed = ({ kind }: SystemLane, { doing }: Stint): boolean =>
  kind === 'host' && doing === 'compute';
