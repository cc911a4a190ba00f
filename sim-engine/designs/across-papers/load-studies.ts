import type { Study } from '../published';

/** The figures are many, so they load only when asked for. */
export async function loadStudies(): Promise<Study[]> {
  return (await import('./studies')).STUDIES;
}
