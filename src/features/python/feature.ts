import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const python: Feature = {
  screens: [{ id: 'python', label: 'Python', Content: deferred(() => import('./Python')) }],
  work: [{ kind: 'script', label: 'Python script', load: () => import('./work') }],
};
