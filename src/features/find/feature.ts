import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const find: Feature = {
  screens: [{ id: 'find', label: 'Find', Content: deferred(() => import('./Find')) }],
};
