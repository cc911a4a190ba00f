import type { Feature } from '../../session/features';
import { deferred } from '../../ui/deferred';

export const explore: Feature = {
  screens: [
    { id: 'explore', label: 'Explore', early: true, Content: deferred(() => import('./Explore')) },
  ],
};
