import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const compare: Feature = {
  screens: [{ id: 'compare', label: 'Compare', Content: deferred(() => import('./Compare')) }],
  work: [{ kind: 'comparison', label: 'Comparison', load: () => import('./work') }],
  comparisons: [{ id: '', label: 'Side by side', Content: deferred(() => import('./SideBySide')) }],
};
