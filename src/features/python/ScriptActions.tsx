// What can be done with the open script, other than running it.
import { useState, type ReactElement } from 'react';
import type { Script } from './library';
import { route } from './route';
import { deleteScript, editScript, isExample } from './scripts';
import { warn } from '../../session/notices';
import { CopyBox } from '../../ui/CopyBox';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';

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

export function ScriptActions({ script }: { script: Script }): ReactElement {
  const [url, setUrl] = useState<string>();
  const [deleting, setDeleting] = useState(false);
  const { name, text } = script;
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
        key={name}
        className="script-name"
        aria-label="The script’s name"
        defaultValue={name}
        readOnly={isExample(script)}
        spellCheck={false}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        onBlur={({ target }) => target.value !== name && editScript({ name: target.value })}
      />
      <button className="quiet" onClick={() => download(name, text, 'text/x-python')}>
        Save
      </button>
      <button className="quiet" onClick={share}>
        Share
      </button>
      {!isExample(script) && (
        <button className="quiet" onClick={() => setDeleting(true)}>
          Delete
        </button>
      )}
      {url && <ShareDialog url={url} onClose={() => setUrl(undefined)} />}
      {deleting && (
        <Dialog title={`Delete ${name}?`} onClose={() => setDeleting(false)}>
          <p>This browser holds the only copy, unless you saved or shared it.</p>
          <button className="primary" onClick={() => (deleteScript(name), setDeleting(false))}>
            Delete it
          </button>
        </Dialog>
      )}
    </>
  );
}
