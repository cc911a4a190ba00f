// Dragging an operation with a pointer, from the list or on the board.
import { useEffect, useState, type PointerEvent as ReactPointerEvent } from 'react';
import { moveTo, snapTo, unitsFor, type Grip, type Moved } from '../../../sim-engine/studies';

/** Where a pointer is on the board: the nearest of `units`, and the cycle, with its fraction. */
export interface Spot {
  unit: number;
  cycle: number;
  cyclesPerPixel: number;
  /** The last cycle of the board. */
  last: number;
}
export type Locate = (x: number, y: number, units: number[]) => Spot | undefined;

export interface Drag {
  grip: Grip;
  x: number;
  y: number;
  /** It was taken from the board, and not from the list. */
  lifted: boolean;
  /** Absent while the pointer is off the board. */
  moved?: Moved;
}

interface Options {
  locate: Locate;
  snaps: boolean;
  onDrop(drag: Drag): void;
}

const [LEAST_TRAVEL_PX, SNAP_PX] = [4, 14];

export function useDrag({
  locate,
  snaps,
  onDrop,
}: Options): [Drag | undefined, (event: ReactPointerEvent, grip: Grip) => void] {
  const [drag, setDrag] = useState<Drag>();
  const [listening, setListening] = useState<AbortController>();
  useEffect(() => () => listening?.abort(), [listening]);

  const begin = (down: ReactPointerEvent, grip: Grip): void => {
    if (down.button !== 0) return;
    const units = unitsFor(grip.exercise, grip.work);
    const held = locate(down.clientX, down.clientY, units);
    const controller = new AbortController();
    const { signal } = controller;
    let latest: Drag | undefined;
    const follow = ({ clientX: x, clientY: y, altKey }: PointerEvent): void => {
      if (!latest && Math.hypot(x - down.clientX, y - down.clientY) < LEAST_TRAVEL_PX) return;
      const spot = locate(x, y, units);
      let moved: Moved | undefined;
      if (spot) {
        // A bar stays under the pointer where it was taken; one from the list hangs by its start.
        const offset = held ? held.cycle - grip.draft[grip.index].start : 0.5;
        const cycle = Math.max(0, Math.min(spot.last, Math.round(spot.cycle - offset)));
        moved =
          snaps === altKey
            ? moveTo(grip, spot.unit, cycle)
            : snapTo(grip, spot.unit, cycle, SNAP_PX * spot.cyclesPerPixel);
      }
      setDrag((latest = { grip, x, y, lifted: held !== undefined, moved }));
    };
    const cancel = (): void => {
      controller.abort();
      setDrag(undefined);
    };
    const release = (): void => {
      cancel();
      if (latest) onDrop(latest);
    };
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', cancel, { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), { signal });
    setListening(controller);
  };
  return [drag, begin];
}
