// A shared link or a saved file pins its schedules, whether a person made them or the scheduler did.
// Only a fresh search tells the two apart, so that is made once the run is on screen.
import { briefly, type Configuration, type Processor } from '../../sim-engine/designs';
import { Store, useStore } from '../ui/store';
import { withExperimenter } from './workers/clients';

const isOwn = new WeakMap<object, boolean>();
const verdicts = new Store({});

export function judgeSchedules({ schedules }: Configuration, processor: Processor): void {
  if (!schedules || isOwn.has(schedules)) return;
  withExperimenter((remote) => remote.hasOwnSchedule(processor)).then(
    (own) => {
      isOwn.set(schedules, own);
      verdicts.set({});
    },
    // They then stay pinned, which loses nothing.
    () => {},
  );
}

/** What a person chose: no default, and no schedule that the scheduler finds by itself. */
export function chosenIn(configuration: Configuration): Configuration {
  const brief = briefly(configuration);
  return brief.schedules && isOwn.get(brief.schedules) === false
    ? { ...brief, schedules: undefined }
    : brief;
}

export function hasOwnSchedule(configuration: Configuration): boolean {
  const { schedules } = configuration;
  return !!schedules && !!isOwn.get(schedules) && !!briefly(configuration).schedules;
}

export const useOwnSchedule = (configuration: Configuration): boolean =>
  useStore(verdicts, () => hasOwnSchedule(configuration));
