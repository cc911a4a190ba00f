// All that is left of the header while presenting, or inside another site's page: the way out.
import { useEffect, type ReactElement } from 'react';
import { addressIn, frame, present } from '../session/frame';
import { isTaken } from '../ui/keys';
import styles from './Corner.module.css';

export function usePresentationKey(): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void =>
      void (
        event.key.toLowerCase() === 'p' &&
        !isTaken(event) &&
        present(frame.get().mode === 'usual')
      );
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}

export function Corner(): ReactElement {
  usePresentationKey();
  // The address moves with the cursor, so it is read as the link is about to be used.
  const refresh = ({ currentTarget }: { currentTarget: HTMLAnchorElement }): void =>
    void (currentTarget.href = addressIn('usual'));
  return (
    <nav className={styles.corner} aria-label="Ladderscope">
      {frame.get().mode === 'present' ? (
        <button className="link" title="P" onClick={() => present(false)}>
          Stop presenting
        </button>
      ) : (
        <a
          href={addressIn('usual')}
          target="_blank"
          rel="noreferrer"
          onPointerDown={refresh}
          onClick={refresh}
        >
          Open in Ladderscope
        </a>
      )}
    </nav>
  );
}
