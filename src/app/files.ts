// Saving a configuration to a file, and opening one.
import {
  fileStem,
  findDesign,
  formatConfiguration,
  MAX_CONFIGURATION_BYTES,
  parseSaved,
  refuseOversize,
} from '../../sim-engine/designs';
import { exportChoice } from '../session/export-choice';
import { tell, warn } from '../session/notices';
import { formatView, parseSavedView } from '../../sim-engine/studies';
import { address } from '../session/router';
import { currentLink } from '../session/run-address';
import { nameSecrets } from '../session/secrets';
import { openLink } from '../session/session';
import { download } from '../ui/download';

export function saveConfiguration(): void {
  const { configuration, view } = currentLink();
  download(
    `${fileStem(configuration)}.json`,
    formatConfiguration(configuration, { screen: address.get().screen, ...formatView(view) }),
    'application/json',
  );
  const secrets = nameSecrets(configuration);
  if (secrets) tell(`The saved file holds the ${secrets} that you typed, in plain text.`);
}

export async function openConfiguration(file: File): Promise<void> {
  try {
    refuseOversize(file.size, 'It', MAX_CONFIGURATION_BYTES);
    const { configuration, view: saved } = parseSaved(new Uint8Array(await file.arrayBuffer()));
    const { screen, view } = parseSavedView(saved);
    openLink({ configuration, view }, saved && screen);
    // A saved file has named its algorithm.
    exportChoice.set({ design: findDesign(configuration.design).id, constantTime: false });
  } catch (error) {
    warn(`${file.name} could not be opened. ${(error as Error).message}`);
  }
}
