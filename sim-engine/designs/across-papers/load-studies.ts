import type { Study } from '../published';
import type { CoreTable } from './cores/table';

/** The figures are many, so they load only when asked for. */
export async function loadStudies(): Promise<Study[]> {
  return (await import('./studies')).STUDIES;
}

export async function loadCoreTable(): Promise<CoreTable> {
  return (await import('./cores/table')).coreTable();
}
