// First, so that every module's styles come after the global ones.
import './app/index.css';
import { createRoot } from 'react-dom/client';
import { App, fetchWorkbench } from './app/App';
import { Guard } from './ui/Guard';
import { FEATURES } from './app/features';
import { register } from './session/features';
import { ignoreStrayClicks } from './ui/double-click';
import { address } from './session/router';
import { showsRun } from './session/run-routes';
import { startServiceWorker } from './app/offline';
import { startSession } from './session/session';

register(...FEATURES);
startSession();
ignoreStrayClicks();

// A failure is reported where the workbench would be shown.
for (const event of ['pointerover', 'keydown'])
  addEventListener(event, () => void fetchWorkbench().catch(() => {}), { once: true });

// A canvas does not redraw when a font arrives, so the fonts come first. There is no
// await here: the workbench imports this file's bundle, and would wait for it in turn.
void Promise.allSettled([
  ...['Inter', 'JetBrains Mono'].map((family) => document.fonts.load(`1em "${family}"`)),
  showsRun(address.get().screen) && fetchWorkbench(),
]).then(() =>
  createRoot(document.getElementById('root')!).render(
    <Guard>
      <App />
    </Guard>,
  ),
);

// Where a service worker is not allowed, the site just needs its host.
if (import.meta.env.PROD) startServiceWorker(import.meta.url).catch(() => {});
