import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { fileStem } from '../../../sim-engine/designs';
import type { SynthesisRun } from './syntheses';
import { download } from '../../ui/download';
import styles from './ToolLog.module.css';

const SHOWN_LINES = 400;

/** The end of the tools' log. It follows new lines unless it has been scrolled back. */
export function ToolLog({
  run: { log, request },
  className = '',
}: {
  run: SynthesisRun;
  className?: string;
}): ReactElement {
  const view = useRef<HTMLPreElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (follows.current) view.current!.scrollTop = view.current!.scrollHeight;
  }, [log]);
  const name = `${fileStem(request.configuration)}-${request.goal}.log`;
  return (
    <div className={`${styles.log} ${className}`}>
      <header>
        <strong>Log</strong>
        {log.length > SHOWN_LINES && `last ${SHOWN_LINES} of ${formatCount(log.length)} lines`}
        <button
          className="link push"
          disabled={log.length === 0}
          onClick={() => download(name, `${log.join('\n')}\n`, 'text/plain')}
        >
          Save log
        </button>
      </header>
      <pre
        ref={view}
        role="log"
        aria-label="The tools’ log"
        aria-live="off"
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          follows.current = scrollTop + clientHeight > scrollHeight - 8;
        }}
      >
        {log.slice(-SHOWN_LINES).join('\n')}
      </pre>
    </div>
  );
}
