import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const leakage: Feature = {
  panes: [
    {
      id: 'power',
      label: 'Power',
      group: 'Signals',
      Content: deferred(() => import('./PowerPane')),
    },
  ],
  lanes: [{ id: 'power', label: 'Power', Content: deferred(() => import('./PowerLane')) }],
};
