// A run's time by phase, and which of the phases its paper counts.
import { phaseTitle } from '../../../sim-engine/compile';
import { loadStudies, type Study } from '../../../sim-engine/designs';
import { isCounted, leftOutBy } from '../../../sim-engine/studies';
import type { Recording } from '../../session/recording';
import { Store, useStore } from '../../ui/store';

export interface PhaseTime {
  title: string;
  cycles: number;
  /** Absent where there is no published time to go by. */
  counted?: boolean;
}

const papers = new Store<{ studies: Study[] }>({ studies: [] });

// The summary does not wait for the papers' figures. If they never come, it only marks nothing.
loadStudies().then(
  (studies) => papers.set({ studies }),
  () => {},
);

export function usePhases({ processor, outcome }: Recording): PhaseTime[] {
  const studies = useStore(papers, (state) => state.studies);
  const { design, program, own } = processor.configuration;
  // The papers time k·P alone.
  const isComparable =
    (program ?? own?.algorithm ?? processor.job.task) === undefined && outcome.result !== 'refused';
  const leftOut = isComparable ? leftOutBy(studies, design) : undefined;
  return Object.entries(outcome.phases)
    .filter(([, cycles]) => cycles > 0)
    .map(([phase, cycles]) => ({
      title: phaseTitle(processor.image, phase),
      cycles,
      counted: leftOut && isCounted(phase, leftOut),
    }));
}

export const countedCycles = (phases: PhaseTime[]): number =>
  phases.reduce((sum, { cycles, counted }) => sum + (counted ? cycles : 0), 0);
