import { useEffect, type ReactElement } from 'react';
import { countTools, keepTools, offline } from './offline';
import { useStore } from '../ui/store';
import styles from './OfflineTools.module.css';

const SAID = {
  missing:
    'This browser keeps the app for use offline, and Python and synthesis once they are used.',
  fetching: 'Fetching Python and the synthesis tools…',
  kept: 'This browser keeps the app for use offline, with Python and synthesis.',
  failed: 'Python and the synthesis tools could not be kept. Check the connection and the disk.',
};

export function OfflineTools(): ReactElement | undefined {
  const tools = useStore(offline, (state) => state.tools);
  useEffect(countTools, []);
  if (!tools) return undefined;
  return (
    <div className={styles.tools}>
      <p role="status">{SAID[tools]}</p>
      {tools !== 'kept' && (
        <button disabled={tools === 'fetching'} onClick={keepTools}>
          Keep them now
        </button>
      )}
    </div>
  );
}
