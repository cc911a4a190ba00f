import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const datapath: Feature = {
  diagrams: [
    {
      id: 'datapath',
      label: 'Datapath',
      suits: ({ replay }) => !replay,
      early: true,
      Content: deferred(() => import('./Datapath')),
    },
  ],
};
