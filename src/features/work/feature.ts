import type { Feature } from '../../session/features';
import { Shelf } from './Shelf';

export const work: Feature = {
  shelves: [Shelf],
  work: [{ kind: 'design', label: 'Design', load: () => import('./designs') }],
};
