// What Explore, Edit and Export share: the settings at the side, and the run's summary above.
import { memo, useState, type ReactElement } from 'react';
import { partsOf, type RunPart } from '../session/features';
import type { Recording } from '../session/recording';
import { address } from '../session/router';
import { frame } from '../session/frame';
import { retryRun, session } from '../session/session';
import { useStore } from '../ui/store';
import { view } from '../session/view';
import { deferred } from '../ui/deferred';
import { Failure } from '../ui/Failure';
import { EnlargeButton, FoldButton, followFold } from '../ui/split/PaneButtons';
import { Split } from '../ui/split/Split';
import { useRem, useSize } from '../ui/use-size';
import { Settings } from '../session/settings/Settings';
import { enlarge, useLarge } from '../features/explore/arrangement';
import { LevelSwitch } from '../features/explore/system/LevelSwitch';
import { Summary } from '../features/summary/Summary';
import { Guard } from '../ui/Guard';
import styles from './Workbench.module.css';

/** In rem. Up to the last, the side pane lies above or below the rest. */
const [SIDE_WIDTHS, STACKED] = [{ settings: 14, lesson: 18.5 }, 48];

const LessonPanel = deferred(() => import('../features/lessons/LessonPanel'));
// Its code comes while the lesson's run is made. If that fails, showing it tries again and says so.
const fetchLesson = (): void => void (frame.get().lesson && LessonPanel.fetch().catch(() => {}));
fetchLesson();
frame.subscribe(fetchLesson);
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
  const [box, size] = useSize<HTMLElement>();
  const narrow = useRem(size).width <= STACKED;
  const chosen = useLarge();
  const large = screen === 'explore' ? chosen : undefined;
  const [flipped, setFlipped] = useState<Record<string, boolean>>({});
  // A projector, a small frame and an enlarged pane start without the settings.
  const key = lesson ?? `${mode} ${!!large}`;
  const startsFolded = !lesson && (mode !== 'usual' || !!large);
  const folded = large !== 'side' && startsFolded !== (flipped[key] ?? false);
  const name = lesson ? 'lesson' : 'settings';
  const flip = (): void => {
    followFold(name);
    setFlipped({ ...flipped, [key]: !flipped[key] });
  };
  const foldButton = <FoldButton name={name} folded={folded} icon="sidebar" onClick={flip} />;

  // Once it has been open it is only hidden, so that a half-typed entry stays.
  const [wasOpen, setWasOpen] = useState(false);
  if (!folded && !wasOpen) setWasOpen(true);
  const side = configuration && wasOpen && (
    <div
      hidden={folded}
      className={large === 'side' ? `${styles.side} ${styles.large}` : styles.side}
    >
      <div className={styles.sideBar}>
        <span className={lesson && styles.lesson}>{lesson ? 'Lesson' : 'Settings'}</span>
        {large !== 'side' && !folded && foldButton}
        {screen === 'explore' && (
          <EnlargeButton
            name={name}
            large={large === 'side'}
            onClick={() => enlarge(large === 'side' ? undefined : 'side')}
          />
        )}
      </div>
      {lesson ? (
        <Guard>
          <LessonPanel id={lesson} configuration={configuration} />
        </Guard>
      ) : (
        <SettledSettings configuration={configuration} />
      )}
    </div>
  );
  const main = (
    <div className={styles.main} data-testid="screen">
      {stalled && <Failure message={stalled} onRetry={retryRun} />}
      {recording ? (
        <>
          <div className={styles.summaryRow}>
            {folded && <div className={styles.before}>{foldButton}</div>}
            {recording.system && screen === 'explore' && <LevelSwitch className={styles.level} />}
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
    </div>
  );
  return (
    <main ref={box} className={narrow ? styles.narrow : styles.workbench}>
      <h1 className="unseen">{label}</h1>
      {size.width > 0 && (
        <Split
          label={`Width of the ${name}`}
          orientation="horizontal"
          stacked={narrow && (lesson ? 'in order' : 'reversed')}
          natural={() => SIDE_WIDTHS[name]}
          halves={[
            { state: side && !folded ? 'open' : 'folded', least: 12, content: side, onFold: flip },
            { state: large === 'side' && side ? 'gone' : 'open', least: 24, content: main },
          ]}
        />
      )}
    </main>
  );
}
