import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { Guard } from './ui/Guard';
import { fetchWorkbench } from './app/LazyWorkbench';
import { screenInAddress, showsRun } from './session/address';
import { startServiceWorker } from './app/offline';
import { startSession } from './session/session';
import './app/index.css';

startSession();

// A failure is reported where the workbench would be shown.
for (const event of ['pointerover', 'keydown'])
  addEventListener(event, () => void fetchWorkbench().catch(() => {}), { once: true });

// A canvas does not redraw when a font arrives, so the fonts come first.
await Promise.allSettled([
  ...['Inter', 'JetBrains Mono'].map((family) => document.fonts.load(`1em "${family}"`)),
  showsRun(screenInAddress()) && fetchWorkbench(),
]);
createRoot(document.getElementById('root')!).render(
  <Guard>
    <App />
  </Guard>,
);

// Where a service worker is not allowed, the site just needs its host.
if (import.meta.env.PROD) startServiceWorker(import.meta.url).catch(() => {});
