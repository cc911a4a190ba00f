import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const lessons: Feature = {
  screens: [{ id: 'lessons', label: 'Lessons', Content: deferred(() => import('./Lessons')) }],
};
