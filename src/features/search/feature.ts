import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const search: Feature = {
  work: [{ kind: 'search', label: 'Search', load: () => import('./work') }],
  comparisons: [{ id: 'search', label: 'Search', Content: deferred(() => import('./Search')) }],
};
