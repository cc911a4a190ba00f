import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const lessons: Feature = {
  screens: [{ id: 'lessons', label: 'Lessons', Content: deferred(() => import('./Lessons')) }],
  work: [
    { kind: 'lesson', label: 'Lesson', load: async () => (await import('./work')).lessonWork },
    {
      kind: 'progress',
      label: 'Progress',
      load: async () => (await import('./work')).progressWork,
    },
  ],
};
