// The lessons that come with the app, in the order of their files' names.
import type { Lesson } from '../../../sim-engine/studies';

export const LABS = Object.values(
  import.meta.glob<Lesson>('./built-in/*.json', { import: 'default', eager: true }),
);

export const WALK_THROUGHS = Object.values(
  import.meta.glob<Lesson>('./walk-throughs/*.json', { import: 'default', eager: true }),
);

export const findBuiltIn = (id: string): Lesson | undefined =>
  [...LABS, ...WALK_THROUGHS].find((each) => each.id === id);

/** Version 1 had no walk-throughs, so a lesson written for it may have the id of one. */
export const idSinceVersion2 = (id: string): string =>
  WALK_THROUGHS.some((each) => each.id === id) ? `${id}-loaded` : id;
