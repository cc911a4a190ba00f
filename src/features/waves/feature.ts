import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const waves: Feature = {
  panes: [
    {
      id: 'waves',
      label: 'Waves',
      group: 'Signals',
      Content: deferred(() => import('./WavesPane')),
    },
  ],
};
