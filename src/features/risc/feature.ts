import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const risc: Feature = {
  diagrams: [
    {
      id: 'pipeline',
      label: 'Pipeline',
      suits: ({ replay }) => !!replay,
      Content: deferred(() => import('./Pipeline')),
    },
  ],
  panes: [
    {
      id: 'microcode',
      label: 'Assembly',
      group: 'Machine',
      suits: ({ replay }) => !!replay,
      Content: deferred(() => import('./AssemblyPane')),
    },
    {
      id: 'usage',
      label: 'Mix',
      group: 'Machine',
      suits: ({ replay }) => !!replay,
      Content: deferred(() => import('./MixPane')),
    },
  ],
};
