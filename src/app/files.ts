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
import { warn } from '../session/notices';
import { currentLink, open } from '../session/session';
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
    const configuration = parseConfiguration(new Uint8Array(await file.arrayBuffer()));
    open(configuration);
    // A saved file has named its algorithm.
    exportChoice.set({ design: findDesign(configuration.design).id, constantTime: false });
  } catch (error) {
    warn(`${file.name} could not be opened. ${(error as Error).message}`);
  }
}
