import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { Icon } from '../../ui/Icon';
import { useStore } from '../../ui/store';
import type { TextHandle } from '../../ui/TextEditor';
import { execution, isBusy, runScript, stopScript } from './execution';
import styles from './Python.module.css';
import { Results } from './Results';
import { route } from './route';
import { ScriptActions } from './ScriptActions';
import { ScriptEditor } from './ScriptEditor';
import { ScriptList } from './ScriptList';
import { editScript, receiveScript, useOpenScript } from './scripts';

export default function Python(): ReactElement {
  const script = useOpenScript();
  const { phase, outputs, script: ran } = useStore(execution, (state) => state);
  const editor = useRef<TextHandle>(null);
  useEffect(
    () =>
      route.follow((given) => {
        if (!given) return;
        receiveScript(given, 'link');
        // The script then leaves the address, so that a reload shows the edits made since.
        route.note('replace');
      }),
    [],
  );

  const current = ran?.text === script.text;
  const run = (): void => {
    if (script.arrived) editScript(script, { arrived: undefined });
    runScript(script);
  };
  const runOnKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === 'Enter' && (ctrlKey || metaKey)) run();
  };

  return (
    <main className={styles.python} onKeyDown={runOnKey}>
      <h1 className="unseen">Python</h1>
      <ScriptList open={script} />
      <section className={`panel ${styles.editor}`} aria-label="Editor">
        <header>
          <button className="primary" data-once onClick={run}>
            <Icon name="play" /> Run
          </button>
          <button disabled={!isBusy(phase)} onClick={stopScript}>
            Stop
          </button>
          <ScriptActions script={script} />
        </header>
        {script.arrived && (
          <p className={styles.caution}>
            This script came in a {script.arrived}, and has not run. Read it before you run it.
          </p>
        )}
        <ScriptEditor
          ref={editor}
          script={script}
          fault={current ? outputs.find((output) => output.kind === 'error') : undefined}
        />
        <footer id="script-keys">
          <span>
            <kbd>Ctrl</kbd>
            <kbd>Enter</kbd> runs
          </span>
          <span>
            <kbd>Esc</kbd>
            <kbd>Tab</kbd> leaves the editor
          </span>
        </footer>
      </section>
      <Results script={script} goTo={(line) => editor.current!.goTo(line)} />
    </main>
  );
}
