// What a feature can add to the app. Features meet only here: one offers a part, another shows it.
import type { ComponentType } from 'react';
import type { Deferred } from '../ui/deferred';
import type { Recording } from './recording';
import type { RunScreen } from './run-routes';
import type { Piece } from './workspace/pieces';

export interface Page {
  /** Its word in the address. */
  id: string;
  label: string;
  Content: ComponentType;
}

/** A part that shows or changes the run on screen. */
export interface RunPart {
  id: string;
  label: string;
  Content: Deferred<{ recording: Recording }>;
  /** Without it, the part suits every run. */
  suits?(recording: Recording): boolean;
  /** It is seen as soon as the workbench opens, so its code is fetched with the workbench's. */
  early?: boolean;
}

export interface Pane extends RunPart {
  group: 'Algorithm' | 'Machine' | 'Signals';
}

/** A kind of piece that My work lists. */
export interface WorkKind {
  kind: string;
  label: string;
  /** Loading it also takes in what an earlier version stored. */
  load(): Promise<{ reopen(piece: Piece): void; describe?(piece: Piece): string }>;
}

interface Slots {
  screens: Page | (RunPart & { id: RunScreen });
  /** The tabs of Compare. */
  comparisons: Page;
  /** The tabs of Edit. */
  editors: RunPart;
  /** The tabs of Explore's inspector. */
  panes: Pane;
  /** The picture of the machine. The first that suits is shown. */
  diagrams: RunPart;
  /** Under the timeline, while the pane of the same id is open or pinned. */
  lanes: RunPart;
  /** What the gallery shows above its cards. */
  shelves: ComponentType;
  work: WorkKind;
}

export type Feature = { [Slot in keyof Slots]?: Slots[Slot][] };

const features: Feature[] = [];

export const register = (...more: Feature[]): void => void features.push(...more);

export function partsOf<Slot extends keyof Slots>(slot: Slot): Slots[Slot][] {
  return features.flatMap((feature) => (feature[slot] ?? []) as Slots[Slot][]);
}

export function partsFor<Slot extends 'editors' | 'panes' | 'diagrams' | 'lanes'>(
  slot: Slot,
  recording: Recording,
): Slots[Slot][] {
  return partsOf(slot).filter((part) => part.suits?.(recording) ?? true);
}
