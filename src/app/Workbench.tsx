// What Explore, Edit and Export share: the settings at the side, and the run's summary above.
import { lazy, memo, useState, type ReactElement } from 'react';
import { partsOf, type RunPart } from '../session/features';
import type { Recording } from '../session/recording';
import { address } from '../session/router';
import { frame } from '../session/frame';
import { retryRun, session } from '../session/session';
import { useStore } from '../ui/store';
import { view } from '../session/view';
import { Failure } from '../ui/Failure';
import { IconButton } from '../ui/Icon';
import { Settings } from '../session/settings/Settings';
import { LevelSwitch } from '../features/explore/system/LevelSwitch';
import { Summary } from '../features/summary/Summary';
import { Guard } from '../ui/Guard';

const LessonPanel = lazy(() => import('../features/lessons/LessonPanel'));
// An edit renders this twice: with its configuration, then with its run. Each part needs only one.
const SettledSettings = memo(Settings);
const Screen = memo(
  ({ Content, recording }: Pick<RunPart, 'Content'> & { recording: Recording }) => (
    <Content recording={recording} />
  ),
);

export default function Workbench(): ReactElement {
  const screen = useStore(address, (state) => state.screen);
  const { label, Content } = partsOf('screens').find(({ id }) => id === screen) as RunPart;
  const configuration = useStore(session, (state) => state.configuration);
  const working = useStore(session, (state) => state.working);
  const stalled = useStore(session, (state) => state.stalled);
  const recording = useStore(view, (state) => state.recording);
  const { mode, lesson } = useStore(frame, (state) => state);
  const [flipped, setFlipped] = useState<Record<string, boolean>>({});
  // A projector and a small frame start without the settings.
  const key = `${mode} ${lesson}`;
  const folded = (mode !== 'usual' && !lesson) !== (flipped[key] ?? false);
  return (
    <div className="workbench">
      {configuration &&
        !folded &&
        (lesson ? (
          <Guard>
            <LessonPanel id={lesson} configuration={configuration} />
          </Guard>
        ) : (
          <SettledSettings configuration={configuration} />
        ))}
      <main>
        <h1 className="unseen">{label}</h1>
        {stalled && <Failure message={stalled} onRetry={retryRun} />}
        {recording ? (
          <>
            <div className="summary-row">
              <IconButton
                className="quiet"
                icon="sidebar"
                label={`${folded ? 'Show' : 'Hide'} the ${lesson ? 'lesson' : 'settings'}`}
                onClick={() => setFlipped({ ...flipped, [key]: !flipped[key] })}
              />
              {recording.system && screen === 'explore' && <LevelSwitch />}
              <Summary recording={recording} />
            </div>
            <Guard of={screen}>
              <Screen Content={Content} recording={recording} />
            </Guard>
          </>
        ) : (
          !stalled && (
            <p className="placeholder" role="status">
              {working
                ? 'Scheduling and simulating…'
                : 'There is no run to show. Pick a design in the gallery.'}
            </p>
          )
        )}
      </main>
    </div>
  );
}
