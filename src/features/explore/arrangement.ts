// Which of Explore's panes are folded away, and which has the whole workbench.
import { spotlight } from '../../session/spotlight';
import { setPanes, view } from '../../session/view';
import { followFold } from '../../ui/split/PaneButtons';
import { Store, useStore } from '../../ui/store';

export type PaneName = 'diagram' | 'inspector' | 'timeline';

const ALL_OPEN = { diagram: false, inspector: false, timeline: false };

export const folds = new Store<Record<PaneName, boolean>>(ALL_OPEN);

// What a walk-through points at must be in view.
spotlight.subscribe(() => spotlight.get().parts.length > 0 && folds.set(ALL_OPEN));

/** Folding the last open pane brings back the others. */
export function toggleFold(...names: PaneName[]): void {
  const change = Object.fromEntries(names.map((name) => [name, !folds.get()[names[0]]]));
  const isEmpty = Object.values({ ...folds.get(), ...change }).every(Boolean);
  followFold(names[0]);
  folds.set(isEmpty ? { ...ALL_OPEN, ...change } : change);
}

/** A link calls the inspector "on". */
export const useLarge = (): PaneName | 'side' | undefined =>
  useStore(view, ({ panes: { large } }) =>
    large === 'on' ? 'inspector' : large === 'off' ? undefined : large,
  );

export function enlarge(name: PaneName | 'side' | undefined): void {
  setPanes({ large: name === 'inspector' ? 'on' : name });
}
