import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const sweep: Feature = {
  work: [{ kind: 'sweep', label: 'Sweep', load: () => import('./work') }],
  comparisons: [{ id: 'sweep', label: 'Sweep', Content: deferred(() => import('./Sweep')) }],
};
