// The lines above every screen: what went wrong, what a change took away, and that there is a new release.
import type { ReactElement } from 'react';
import { frame } from '../session/frame';
import { offline } from './offline';
import { session } from '../session/session';
import { useStore } from '../ui/store';
import { IconButton } from '../ui/Icon';

function Dismiss({ onClick }: { onClick(): void }): ReactElement {
  return <IconButton className="quiet" icon="close" label="Dismiss" onClick={onClick} />;
}

export function Notices(): ReactElement {
  const notice = useStore(session, (state) => state.notice);
  const loss = useStore(session, (state) => state.loss);
  const outdated = useStore(offline, (state) => state.outdated);
  const usual = useStore(frame, ({ mode }) => mode === 'usual');
  return (
    <>
      {outdated && usual && (
        <div className="notice news" role="status">
          <p>A new version of Ladderscope is ready. A reload keeps your work.</p>
          <button className="push" onClick={() => location.reload()}>
            Reload
          </button>
          <Dismiss onClick={() => offline.set({ outdated: false })} />
        </div>
      )}
      {loss && (
        <div className="notice news" role="status">
          <p>{loss}</p>
          <Dismiss onClick={() => session.set({ loss: undefined })} />
        </div>
      )}
      {notice && (
        <div className="notice" role="alert">
          <p>{notice}</p>
          <Dismiss onClick={() => session.set({ notice: undefined })} />
        </div>
      )}
    </>
  );
}
