import { useEffect, useRef, useState, type ReactElement } from 'react';
import { partsOf } from '../session/features';
import { address, hashOf, onArrival } from '../session/router';
import { useRefused } from '../session/refusals';
import { showsRun } from '../session/run-routes';
import { present } from '../session/frame';
import { goTo, session } from '../session/session';
import { useStore } from '../ui/store';
import { appearance, chooseTheme } from '../ui/theme';
import { view } from '../session/view';
import { Dialog } from '../ui/Dialog';
import { IconButton } from '../ui/Icon';
import { usePresentationKey } from './Corner';
import { openConfiguration, saveConfiguration } from './files';
import { showHelp } from './HelpDialog';
import { deferred } from '../ui/deferred';
import { Guard } from '../ui/Guard';
import styles from './Header.module.css';

const Share = deferred(() => import('./Share'));

export function Header(): ReactElement {
  const { screen, page } = useStore(address, (state) => state);
  const working = useStore(session, (state) => state.working);
  const hasRun = useStore(view, ({ recording }) => recording !== undefined) && showsRun(screen);
  const other = useStore(appearance, ({ theme }) => (theme === 'dark' ? 'light' : 'dark'));
  const [sharing, setSharing] = useState(false);
  const refused = useRefused();
  const barred = refused && `${refused} is refused. Correct it first.`;
  const picker = useRef<HTMLInputElement>(null);
  usePresentationKey();
  // Back would leave the dialog open, with a link to what is no longer there.
  useEffect(() => onArrival(() => setSharing(false)), []);
  return (
    <header className={styles.top}>
      <span className={styles.brand}>
        <img src="./icon.svg" alt="" /> Ladderscope
      </span>
      <nav aria-label="Screens">
        {partsOf('screens').map(({ id: each, label }) => (
          <a
            key={each}
            href={hashOf(each)}
            aria-current={each === screen ? 'page' : undefined}
            onClick={(event) => {
              event.preventDefault();
              if (each !== screen || page) goTo(each);
            }}
          >
            {label}
          </a>
        ))}
      </nav>
      <div className="cluster push">
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0])
              void openConfiguration(target.files[0]).then(() => (target.value = ''));
          }}
        />
        <button
          className="quiet"
          title="Open a saved configuration"
          onClick={() => picker.current!.click()}
        >
          Open
        </button>
        {hasRun && (
          <>
            <button
              className="quiet"
              title={barred ?? 'Save this configuration and view as JSON'}
              disabled={working || !!barred}
              onClick={saveConfiguration}
            >
              Save
            </button>
            <button
              className="quiet"
              title={barred}
              disabled={working || !!barred}
              onClick={() => setSharing(true)}
            >
              Share
            </button>
          </>
        )}
        <button
          className="quiet"
          title="Fill the screen, with larger type (P)"
          onClick={() => present(true)}
        >
          Present
        </button>
        <IconButton
          className="quiet"
          icon={other === 'dark' ? 'moon' : 'sun'}
          label={`Use the ${other} theme`}
          onClick={() => chooseTheme(other)}
        />
        <IconButton
          className="quiet"
          icon="help"
          label="Keys and gestures"
          keys="?"
          onClick={showHelp}
        />
      </div>
      {sharing && (
        <Dialog title="Share this moment" onClose={() => setSharing(false)}>
          <Guard>
            <Share />
          </Guard>
        </Dialog>
      )}
    </header>
  );
}
