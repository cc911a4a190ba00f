// The lines above every screen: what went wrong, what a change took away, and that there is a new release.
import type { ReactElement } from 'react';
import { frame } from '../session/frame';
import { offline } from './offline';
import { clearNotices } from '../session/notices';
import { notices } from '../session/notices';
import { useStore } from '../ui/store';
import { IconButton } from '../ui/Icon';
import styles from './Notices.module.css';

function Dismiss({ onClick }: { onClick(): void }): ReactElement {
  return <IconButton className="quiet" icon="close" label="Dismiss" onClick={onClick} />;
}

export function Notices(): ReactElement {
  const { problem, news } = useStore(notices, (state) => state);
  const undo = (): void => {
    notices.set({ news: undefined });
    news!.undo!();
  };
  const outdated = useStore(offline, (state) => state.outdated);
  const usual = useStore(frame, ({ mode }) => mode === 'usual');
  return (
    <>
      {outdated && usual && (
        <div className={`${styles.notice} ${styles.news}`} data-testid="notice" role="status">
          <p>A new version of Ladderscope is ready. A reload keeps your work.</p>
          <button className="push" onClick={() => location.reload()}>
            Reload
          </button>
          <Dismiss onClick={() => offline.set({ outdated: false })} />
        </div>
      )}
      {news && (
        <div className={`${styles.notice} ${styles.news}`} data-testid="notice" role="status">
          <p>{news.text}</p>
          {news.undo && (
            <button className="push" onClick={undo}>
              Undo
            </button>
          )}
          <Dismiss onClick={() => notices.set({ news: undefined })} />
        </div>
      )}
      {problem && (
        <div className={styles.notice} data-testid="notice" role="alert">
          <p>{problem}</p>
          <Dismiss onClick={() => clearNotices()} />
        </div>
      )}
    </>
  );
}
