import type { ReactElement } from 'react';
import { partsOf, type Page } from '../session/features';
import { frame } from '../session/frame';
import { address, hashOf } from '../session/router';
import { showsRun } from '../session/run-routes';
import { deferred } from '../ui/deferred';
import { Guard } from '../ui/Guard';
import { useStore } from '../ui/store';
import { Corner } from './Corner';
import { Drop } from './Drop';
import { Header } from './Header';
import { HelpDialog } from './HelpDialog';
import { Notices } from './Notices';

const Workbench = deferred(() => import('./Workbench'));

/** The gallery loads without the workbench, which is fetched at the first sign that it will be needed. */
export function fetchWorkbench(): Promise<unknown> {
  const parts = [...partsOf('screens'), ...partsOf('diagrams'), ...partsOf('panes')];
  return Promise.all([
    Workbench.fetch(),
    ...parts.map((part) => 'early' in part && part.Content.fetch()),
  ]);
}

function Missing(): ReactElement {
  return (
    <main className="placeholder">
      <h1>Ladderscope has no such page.</h1>
      <a href={hashOf('gallery')}>Go to the gallery</a>
    </main>
  );
}

export function App(): ReactElement {
  const place = useStore(address, ({ screen }) => (showsRun(screen) ? 'workbench' : screen));
  const page = partsOf('screens').find(({ id }) => id === place) as Page | undefined;
  const Place = place === 'workbench' ? Workbench : (page?.Content ?? Missing);
  const mode = useStore(frame, (state) => state.mode);
  return (
    <>
      {mode === 'usual' ? <Header /> : <Corner />}
      <Notices />
      <Guard key={place}>
        <Place />
      </Guard>
      <HelpDialog />
      <Drop />
    </>
  );
}
