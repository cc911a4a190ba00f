// What is made of the design: its files, and their synthesis. The link says which is open.
import { lazy, useEffect, useEffectEvent, type ReactElement, type ReactNode } from 'react';
import { isOwnCurve } from '../../../sim-engine/math';
import { curveOf, taskIn, type Configuration } from '../../../sim-engine/designs';
import { formatWish } from '../../../sim-engine/studies';
import { hashOf } from '../../session/router';
import { session, showTab } from '../../session/session';
import { useRunningRequest } from '../../session/synthesis/syntheses';
import { useTabs } from '../../session/use-tabs';
import { Failure } from '../../ui/Failure';
import { Tabs } from '../../ui/Tabs';
import { FileBrowser } from './FileBrowser';
import styles from './Products.module.css';
import type { Exported } from './use-exported';

const SynthesisPanel = lazy(() => import('./SynthesisPanel'));

const TABS = [
  { id: 'files', label: 'Files' },
  { id: 'synthesis', label: 'Synthesis' },
];

interface Props {
  exported: Exported;
  /** Whether `exported` is for all that is on screen. */
  isCurrent: boolean;
  /** Why nothing can be made of what is on screen. */
  obstacle?: string;
  /** Why the design does not fit is said beside the target. */
  misfits: boolean;
}

function Note({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="placeholder" role="status">
      {children}
    </p>
  );
}

/** Where Find has the cores for this curve and task that fit the board. It knows no curve of one's own. */
function findHash(configuration: Configuration): string | undefined {
  const [curve, board] = [curveOf(configuration).id, configuration.target?.board];
  if (!board || isOwnCurve(curve)) return undefined;
  const task = taskIn(configuration);
  return hashOf('find', formatWish({ curve, task, limits: { board }, fixed: {} }));
}

export function Products({ exported, isCurrent, obstacle, misfits }: Props): ReactElement {
  const { files, failure, processor } = exported;
  const { id, part, show } = useTabs('export');
  const tab = id === 'synthesis' ? id : 'files';
  const showPart = (next: string): void => showTab(`${tab}/${next}`, 'export');

  const running = useRunningRequest();
  const returnToRun = useEffectEvent(() => {
    if (running && id === '') showTab(`synthesis/${running.goal}`, 'export');
  });
  useEffect(() => returnToRun(), []);

  const content = (): ReactElement => {
    if (obstacle)
      return <Note>{`${obstacle} Nothing is built or downloaded until that changes.`}</Note>;
    if (tab === 'synthesis' && processor)
      return <SynthesisPanel {...{ processor, isCurrent }} goal={part} onGoal={showPart} />;
    if (files) return <FileBrowser files={files} open={part} onOpen={showPart} />;
    if (!failure) return <Note>Generating the files…</Note>;
    if (!misfits) return <Failure {...failure} />;
    const others = findHash(session.get().configuration!);
    return (
      <Note>
        There are no files for this target. Choose another board or part, or none.
        {others && (
          <a className={styles.others} href={others}>
            Find a core that fits this board
          </a>
        )}
      </Note>
    );
  };
  return (
    <Tabs
      label="What is made"
      className={`panel ${styles.products}`}
      contentClassName={styles.tab}
      tabs={TABS}
      value={tab}
      onChange={show}
    >
      {content()}
    </Tabs>
  );
}
