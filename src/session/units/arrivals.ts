// Files on their way to the editor of units: dropped on the page, or handed over by a lesson.
import { readFileText } from '../../../sim-engine/base';
import { UNIT_LIMITS } from '../../../sim-engine/designs';
import { isHdl, unitFiles, type Files } from '../../../sim-engine/hardware';
import { Store } from '../../ui/store';
import { session, showTab } from '../session';
import { splitTab } from '../workspace/draft-places';

export const arrivals = new Store<{ files?: Files }>({});

export function bringFiles(files: Files): void {
  const [editor, part = 'multiplier'] = splitTab(session.get().tab);
  arrivals.set({ files });
  showTab(`unit/${editor === 'unit' ? part : 'multiplier'}`);
}

/** Throws an InputError if they are no HDL, or too many. One character too many is enough to tell. */
export async function readFiles(files: File[]): Promise<Files> {
  const read = files
    .slice(0, UNIT_LIMITS.files + 1)
    .map(async (file): Promise<[string, string]> => [
      file.name,
      await readFileText(file.slice(0, 4 * (UNIT_LIMITS.characters + 1))),
    ]);
  return unitFiles(await Promise.all(read));
}

/** In the editor of units any file is meant for it, and it says what is wrong with one. */
export const areForUnit = (files: File[]): boolean =>
  splitTab(session.get().tab)[0] === 'unit' || files.some(({ name }) => isHdl(name));

export const openFiles = async (files: File[]): Promise<void> => bringFiles(await readFiles(files));
