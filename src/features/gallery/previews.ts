// What the gallery shows of each design as published. Each is worked out once.
import { useEffect, useState } from 'react';
import { isConstantTime } from '../../../sim-engine/compile';
import type { Design } from '../../../sim-engine/designs';
import { withSimulator } from '../../session/workers/clients';
import { record, type Recording } from '../../session/recording';

const recordings = new Map<Design, Recording>();
const constantTime = new Map<Design, boolean>();

/** One at a time, so that a click on a card never waits behind all the other cards' runs. */
let queue: Promise<unknown> = Promise.resolve();

/** Fills in `known` for a design when its turn comes, unless the component has gone by then. */
function useQueued<T>(
  known: Map<Design, T>,
  make: (design: Design) => Promise<T>,
  design: Design,
): T | Error | undefined {
  const [settled, setSettled] = useState<{ design: Design; value: T | Error }>();
  useEffect(() => {
    let wanted = true;
    const settle = async (): Promise<void> => {
      if (!wanted) return;
      if (!known.has(design)) known.set(design, await make(design));
      setSettled({ design, value: known.get(design)! });
    };
    queue = queue.then(settle).catch((value: Error) => setSettled({ design, value }));
    return () => void (wanted = false);
  }, [known, make, design]);
  return known.get(design) ?? (settled?.design === design ? settled.value : undefined);
}

const recordDesign = ({ id }: Design): Promise<Recording> => record({ design: id });

async function findConstantTime(design: Design): Promise<boolean> {
  const recording = recordings.get(design);
  if (recording) return isConstantTime(recording.processor.image);
  // Compiling is enough to tell, and is cheaper than recording a run that is not shown.
  return withSimulator((remote) => remote.isConstantTime({ design: design.id }));
}

export function usePreview(design: Design): Recording | Error | undefined {
  return useQueued(recordings, recordDesign, design);
}

export function useConstantTime(design: Design): boolean {
  return useQueued(constantTime, findConstantTime, design) === true;
}
