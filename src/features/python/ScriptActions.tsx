// What can be done with the open script, other than running it.
import { useState, type ReactElement } from 'react';
import { freeName } from './script';
import { route } from './route';
import { deleteScript, renameScript, type OpenScript } from './scripts';
import { warn } from '../../session/notices';
import { CopyBox } from '../../ui/CopyBox';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';
import styles from './ScriptActions.module.css';

function ShareDialog({ url, onClose }: { url: string; onClose(): void }): ReactElement {
  return (
    <Dialog title="Share this script" onClose={onClose}>
      <p>
        This link holds the script’s whole text, with any scalar in it. Whoever opens it sees the
        script, and chooses whether to run it.
      </p>
      <CopyBox text={url} action="Copy link" />
    </Dialog>
  );
}

export function ScriptActions({ script }: { script: OpenScript }): ReactElement {
  const [url, setUrl] = useState<string>();
  const { id, name, text } = script;
  const share = (): void => {
    try {
      setUrl(new URL(route.hash(script), location.href).href);
    } catch (error) {
      warn((error as Error).message);
    }
  };
  return (
    <>
      <input
        key={`${id} ${name}`}
        className={styles.name}
        aria-label="The script’s name"
        defaultValue={name}
        readOnly={!id}
        spellCheck={false}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        onBlur={({ target }) => id && target.value !== name && renameScript(id, target.value)}
      />
      <button
        className="quiet"
        data-once
        onClick={() => download(freeName(name, []), text, 'text/x-python')}
      >
        Save
      </button>
      <button className="quiet" onClick={share}>
        Share
      </button>
      {id && (
        <button className="quiet" data-once onClick={() => deleteScript(id)}>
          Delete
        </button>
      )}
      {url && <ShareDialog url={url} onClose={() => setUrl(undefined)} />}
    </>
  );
}
