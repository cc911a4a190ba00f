import type { Feature } from '../../session/features';
import { Gallery } from './Gallery';

export const gallery: Feature = {
  screens: [{ id: 'gallery', label: 'Gallery', Content: Gallery }],
};
