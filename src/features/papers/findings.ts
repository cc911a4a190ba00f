// Our number for each published figure, worked out one at a time while the Papers screen is open.
import type { PublishedFigure } from '../../../sim-engine/designs';
import type { Finding } from '../../../sim-engine/studies';
import { withExperimenter } from '../../session/workers/clients';
import { Store } from '../../ui/store';

export type Findings = ReadonlyMap<PublishedFigure, Finding>;

export const findings = new Store<{ known: Findings; problem?: string }>({ known: new Map() });

let wanted: PublishedFigure[] = [];
let working = false;

async function work(): Promise<void> {
  const next = (): PublishedFigure | undefined =>
    wanted.find((each) => !findings.get().known.has(each));
  working = true;
  try {
    for (let figure = next(); figure; figure = next()) {
      const finding = await withExperimenter(async (remote) => await remote.reproduce(figure));
      findings.set({ known: new Map(findings.get().known).set(figure, finding) });
    }
  } catch (error) {
    findings.set({ problem: (error as Error).message });
  }
  working = false;
}

/** Replaces the queue, so that what has just come into view goes first. */
export function want(figures: PublishedFigure[]): void {
  wanted = figures;
  findings.set({ problem: undefined });
  if (!working) void work();
}
