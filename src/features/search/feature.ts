import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const search: Feature = {
  comparisons: [{ id: 'search', label: 'Search', Content: deferred(() => import('./Search')) }],
};
