import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const sweep: Feature = {
  comparisons: [{ id: 'sweep', label: 'Sweep', Content: deferred(() => import('./Sweep')) }],
};
