import { lazy, type ReactElement } from 'react';
import { Gallery } from '../features/gallery/Gallery';
import { showsRun } from '../session/address';
import { frame } from '../session/frame';
import { session } from '../session/session';
import { useStore } from '../ui/store';
import { Corner } from './Corner';
import { Guard } from '../ui/Guard';
import { Header } from './Header';
import { HelpDialog } from './HelpDialog';
import { LazyWorkbench } from './LazyWorkbench';
import { Notices } from './Notices';

const Compare = lazy(() => import('../features/compare/Compare'));
const Papers = lazy(() => import('../features/papers/Papers'));
const Python = lazy(() => import('../features/python/Python'));
const Lessons = lazy(() => import('../features/lessons/Lessons'));

const PLACES = {
  gallery: Gallery,
  compare: Compare,
  papers: Papers,
  python: Python,
  lessons: Lessons,
  workbench: LazyWorkbench,
};

export function App(): ReactElement {
  const place = useStore(session, ({ screen }) => (showsRun(screen) ? 'workbench' : screen));
  const Place = PLACES[place];
  const mode = useStore(frame, (state) => state.mode);
  return (
    <>
      {mode === 'usual' ? <Header /> : <Corner />}
      <Notices />
      <Guard key={place}>
        <Place />
      </Guard>
      <HelpDialog />
    </>
  );
}
