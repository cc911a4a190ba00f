// Apart from the registry, so that only what opens a unit loads them.
import type { UnitInsides } from './figure';

const STEPS = import.meta.glob<UnitInsides>('./kinds/*/steps.ts', {
  import: 'default',
  eager: true,
});

export const innerStepsOf = (module: string): UnitInsides | undefined =>
  Object.values(STEPS).find((each) => each.module === module);
