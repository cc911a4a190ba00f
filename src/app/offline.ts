// The page's side of the service worker: new releases, and what is kept for use offline.
import { Store } from '../ui/store';

interface Offline {
  /** The host has a newer release than this tab. */
  outdated: boolean;
  /** Python and the synthesis tools. Absent where nothing can be kept. */
  tools?: 'missing' | 'fetching' | 'kept' | 'failed';
}

export const offline = new Store<Offline>({ outdated: false });

/** `entry` is the address of the page's first script, which names its release. */
export async function startServiceWorker(entry: string): Promise<void> {
  const { serviceWorker, locks } = navigator;
  // The lock is held until the tab closes.
  locks.request(entry, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  serviceWorker.onmessage = ({ data }) => offline.set({ outdated: data !== entry });
  const registration = await serviceWorker.register('./service-worker.js');
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || registration.update().catch(() => {}),
  );
}

async function ask(message: 'count tools' | 'keep tools'): Promise<void> {
  const registration = await navigator.serviceWorker?.ready;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => offline.set({ tools: data });
  registration?.active!.postMessage(message, [port2]);
}

export function countTools(): void {
  if (offline.get().tools !== 'fetching') ask('count tools').catch(() => {});
}

export function keepTools(): void {
  offline.set({ tools: 'fetching' });
  void ask('keep tools');
}
