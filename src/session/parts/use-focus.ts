// The selection stays where it was made. What tells of the present moment lets go of it once the cursor leaves.
import { focusAt, isUnderWay } from '../../../sim-engine/simulate';
import { useStore } from '../../ui/store';
import type { Recording } from '../recording';
import { view, type ViewState } from '../view';

/** The selected operation, while the cursor rests inside it. */
export function presentSelection(recording: Recording, state: ViewState): number | undefined {
  const { selected, cursor, playing } = state;
  if (selected === undefined || playing || state.recording !== recording) return undefined;
  return isUnderWay(recording.run, selected, cursor) ? selected : undefined;
}

export const usePresentSelection = (recording: Recording): number | undefined =>
  useStore(view, (state) => presentSelection(recording, state));

/** That selection, or else the operation at the cursor. */
export const useFocusRow = (recording: Recording): number =>
  useStore(view, (state) =>
    focusAt(recording.run, state.cursor, presentSelection(recording, state)),
  );
