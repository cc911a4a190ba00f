import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const inside: Feature = {
  panes: [
    {
      id: 'inside',
      label: 'Inside',
      group: 'Signals',
      Content: deferred(() => import('./InsidePane')),
    },
  ],
};
