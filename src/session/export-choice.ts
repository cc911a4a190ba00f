// The algorithm that leaves as hardware, which need not be the one that is explored.
import { Store, useStore } from '../ui/store';
import type { Recording } from './recording';

/** It holds for one design. Until it is said, a paper's own algorithm gives way to the constant-time one. */
export const exportChoice = new Store<{ design?: string; constantTime?: boolean }>({});

interface Variant {
  /** Its label. */
  algorithm: string;
  /** The last one that came. */
  recording?: Recording;
  /** The explored run that `recording` stands in for. */
  of?: Recording;
}

/** Set while Export is open and exports another algorithm. The checks are then of that one. */
export const exportedRun = new Store<{ variant?: Variant }>({});

/** The run that the summary is of. While `pending`, its figures are not yet the exported core's. */
export function useSummarised(explored: Recording): {
  recording: Recording;
  algorithm?: string;
  pending: boolean;
} {
  const variant = useStore(exportedRun, (state) => state.variant);
  return {
    recording: variant?.recording ?? explored,
    algorithm: variant?.algorithm,
    pending: variant !== undefined && variant.of !== explored,
  };
}
