import { useRef, type ReactElement } from 'react';
import { InputError, readFileText } from '../../../sim-engine/base';
import { refuseOversize } from '../../../sim-engine/designs';
import { EXAMPLES } from './examples';
import { addScript, receiveScript, type OpenScript } from './scripts';
import { scripts, showScript } from './work';
import { clearNotices, warn } from '../../session/notices';
import { usePieces } from '../../session/workspace/collection';
import { Icon } from '../../ui/Icon';
import styles from './ScriptList.module.css';

const MAX_FILE_BYTES = 1_000_000;
const BY_NAME = new Intl.Collator('en', { numeric: true });
const NEW_SCRIPT = { name: 'script', text: 'import ladderscope as ls\n\n' };

async function openFile(file: File): Promise<void> {
  try {
    refuseOversize(file.size, 'It', MAX_FILE_BYTES);
    const text = await readFileText(file);
    if (/[\0\uFFFD]/.test(text)) throw new InputError('It is not text in UTF-8.');
    clearNotices();
    receiveScript({ name: file.name, text }, 'file');
  } catch (error) {
    warn(`${file.name} could not be opened. ${(error as Error).message}`);
  }
}

export function ScriptList({ open }: { open: OpenScript }): ReactElement {
  const own = usePieces(scripts).toSorted((a, b) => BY_NAME.compare(a.name, b.name));
  const picker = useRef<HTMLInputElement>(null);
  const item = (id: string, label: string): ReactElement => (
    <li key={id}>
      <button
        aria-current={id === (open.id ?? open.name)}
        title={label}
        onClick={() => showScript(id)}
      >
        {label}
      </button>
    </li>
  );
  return (
    <nav className={styles.list} aria-label="Scripts">
      <h2>Examples</h2>
      <ul>{EXAMPLES.map(({ name, title }) => item(name, title))}</ul>
      <h2>Your scripts</h2>
      {own.length === 0 && <p>Edit an example, and your copy is kept here.</p>}
      <ul>{own.map(({ id, name }) => item(id, name))}</ul>
      <div className={`cluster ${styles.actions}`}>
        <button data-once onClick={() => addScript(NEW_SCRIPT)}>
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
