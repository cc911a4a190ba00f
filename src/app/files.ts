// Saving a configuration to a file, and opening one.
import {
  fileStem,
  findDesign,
  formatConfiguration,
  MAX_CONFIGURATION_BYTES,
  parseConfiguration,
  refuseOversize,
} from '../../sim-engine/designs';
import { exportChoice } from '../session/export-choice';
import { currentLink, open, session } from '../session/session';
import { download } from '../ui/download';

export function saveConfiguration(): void {
  const { configuration } = currentLink();
  download(
    `${fileStem(configuration)}.json`,
    formatConfiguration(configuration),
    'application/json',
  );
}

export async function openConfiguration(file: File): Promise<void> {
  try {
    refuseOversize(file.size, 'It', MAX_CONFIGURATION_BYTES);
    const { screen } = session.get();
    const configuration = parseConfiguration(new Uint8Array(await file.arrayBuffer()));
    open(configuration, screen === 'gallery' ? 'explore' : screen);
    // A saved file has named its algorithm.
    exportChoice.set({ design: findDesign(configuration.design).id, constantTime: false });
  } catch (error) {
    session.set({ notice: `${file.name} could not be opened. ${(error as Error).message}` });
  }
}
