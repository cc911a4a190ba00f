import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const byHand: Feature = {
  editors: [
    { id: 'schedule', label: 'Schedule', Content: deferred(() => import('./ScheduleEditor')) },
    {
      id: 'program',
      label: 'Program',
      suits: ({ machine }) => !!machine.sequencer.instructionSet,
      Content: deferred(() => import('./ProgramEditor')),
    },
  ],
};
