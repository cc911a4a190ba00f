// Apart from the registry, so that only what opens a unit loads them.
import type { InnerSteps } from './figure';

const STEPS = import.meta.glob<InnerSteps>('./kinds/*/steps.ts', {
  import: 'default',
  eager: true,
});

export const innerStepsOf = (module: string): InnerSteps | undefined =>
  Object.values(STEPS).find((each) => each.module === module);
