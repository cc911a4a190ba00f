import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const inspector: Feature = {
  panes: [
    {
      id: 'formula',
      label: 'Formula',
      group: 'Algorithm',
      early: true,
      Content: deferred(() => import('./FormulaPane')),
    },
    {
      id: 'graph',
      label: 'Graph',
      group: 'Algorithm',
      Content: deferred(() => import('./GraphPane')),
    },
    {
      id: 'values',
      label: 'Values',
      group: 'Algorithm',
      early: true,
      Content: deferred(() => import('./ValuesPane')),
    },
    {
      id: 'microcode',
      label: 'Microcode',
      group: 'Machine',
      suits: ({ replay }) => !replay,
      early: true,
      Content: deferred(() => import('./MicrocodePane')),
    },
    {
      id: 'memory',
      label: 'Memory',
      group: 'Machine',
      early: true,
      Content: deferred(() => import('./MemoryPane')),
    },
    {
      id: 'usage',
      label: 'Usage',
      group: 'Machine',
      suits: ({ replay }) => !replay,
      early: true,
      Content: deferred(() => import('./UsagePane')),
    },
  ],
};
