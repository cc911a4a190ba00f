import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const papers: Feature = {
  screens: [{ id: 'papers', label: 'Papers', Content: deferred(() => import('./Papers')) }],
};
