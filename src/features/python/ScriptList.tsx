import { useRef, type ReactElement } from 'react';
import { InputError, readFileText } from '../../../sim-engine/base';
import { refuseOversize } from '../../../sim-engine/designs';
import { EXAMPLES } from './examples';
import type { Script } from './library';
import { addScript, receiveScript, scripts, showScript } from './scripts';
import { clearNotices, warn } from '../../session/notices';
import { useStore } from '../../ui/store';
import { Icon } from '../../ui/Icon';

const MAX_FILE_BYTES = 1_000_000;
const NEW_SCRIPT = { name: 'script', text: 'import ladderscope as ls\n\n' };

async function openFile(file: File): Promise<void> {
  try {
    refuseOversize(file.size, 'It', MAX_FILE_BYTES);
    const text = await readFileText(file);
    if (/[\0\uFFFD]/.test(text)) throw new InputError('It is not text in UTF-8.');
    receiveScript({ name: file.name, text }, 'file');
    clearNotices();
  } catch (error) {
    warn(`${file.name} could not be opened. ${(error as Error).message}`);
  }
}

export function ScriptList({ open }: { open: Script }): ReactElement {
  const own = useStore(scripts, (state) => state.scripts);
  const picker = useRef<HTMLInputElement>(null);
  const item = (name: string, label: string): ReactElement => (
    <li key={name}>
      <button aria-current={name === open.name} title={name} onClick={() => showScript(name)}>
        {label}
      </button>
    </li>
  );
  return (
    <nav className="script-list" aria-label="Scripts">
      <h2>Examples</h2>
      <ul>{EXAMPLES.map(({ name, title }) => item(name, title))}</ul>
      <h2>Your scripts</h2>
      {own.length === 0 && <p>Edit an example, and your copy is kept here.</p>}
      <ul>{own.map(({ name }) => item(name, name))}</ul>
      <div className="cluster">
        <button onClick={() => addScript(NEW_SCRIPT)}>
          <Icon name="plus" /> New
        </button>
        <button onClick={() => picker.current!.click()}>Open .py</button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".py,text/x-python,text/plain"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) void openFile(target.files[0]).then(() => (target.value = ''));
        }}
      />
    </nav>
  );
}
