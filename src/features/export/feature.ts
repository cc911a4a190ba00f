import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const exporting: Feature = {
  screens: [{ id: 'export', label: 'Export', Content: deferred(() => import('./Export')) }],
};
