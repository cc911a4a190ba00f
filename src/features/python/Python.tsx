import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { execution, isBusy, runScript, stopScript, type Phase } from './execution';
import { route } from './route';
import { editScript, openScriptOf, receiveScript, scripts } from './scripts';
import { useStore } from '../../ui/store';
import '../../ui/plot/axes.css';
import './python.css';
import { Icon } from '../../ui/Icon';
import { Outputs } from './Outputs';
import { Reference } from './Reference';
import { ScriptActions } from './ScriptActions';
import { ScriptEditor } from './ScriptEditor';
import { ScriptList } from './ScriptList';
import type { TextHandle } from '../../ui/TextEditor';

const PANES = ['Output', 'Reference'] as const;

const STATUS: Record<Phase, string> = {
  idle: '',
  starting: 'Starting Python…',
  running: 'Running…',
  done: 'Finished',
  failed: 'Failed',
  stopped: 'Stopped',
};

export default function Python(): ReactElement {
  const script = useStore(scripts, openScriptOf);
  const problem = useStore(scripts, (state) => state.problem);
  const { phase, serial, outputs, progress, script: ran } = useStore(execution, (state) => state);
  const [pane, setPane] = useState<(typeof PANES)[number]>('Output');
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

  const busy = isBusy(phase);
  const current = ran?.text === script.text;
  const run = (): void => {
    if (script.arrived) editScript({ arrived: undefined });
    setPane('Output');
    runScript(script);
  };
  const runOnKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === 'Enter' && (ctrlKey || metaKey)) run();
  };
  const switchOnKey = ({ key, currentTarget }: KeyboardEvent): void => {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    const other = 1 - PANES.indexOf(pane);
    setPane(PANES[other]);
    currentTarget.querySelectorAll('button')[other].focus();
  };

  return (
    <main className="python" onKeyDown={runOnKey}>
      <h1 className="unseen">Python</h1>
      <ScriptList open={script} />
      <section className="panel" aria-label="Editor">
        <header>
          <button className="primary" onClick={run}>
            <Icon name="play" /> Run
          </button>
          <button disabled={!busy} onClick={stopScript}>
            Stop
          </button>
          <ScriptActions script={script} />
        </header>
        {script.arrived && (
          <p className="script-caution">
            This script came in a {script.arrived}, and has not run. Read it before you run it.
          </p>
        )}
        {problem && (
          <p className="script-caution" role="alert">
            {problem}
          </p>
        )}
        <ScriptEditor
          ref={editor}
          text={script.text}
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
      <section className="panel" aria-label="Results">
        <header>
          <div
            className="tabs"
            role="tablist"
            aria-label="Beside the script"
            onKeyDown={switchOnKey}
          >
            {PANES.map((name) => (
              <button
                key={name}
                role="tab"
                aria-selected={name === pane}
                tabIndex={name === pane ? 0 : -1}
                onClick={() => setPane(name)}
              >
                {name}
              </button>
            ))}
          </div>
          <span className="script-ran">{ran && ran.name !== script.name && ran.name}</span>
          {progress && <progress aria-label="Sweep" value={progress.done} max={progress.of} />}
          {busy && <span className="spinner" />}
          <span role="status" className={`script-status ${phase}`}>
            {STATUS[phase]}
          </span>
        </header>
        <div
          key={pane + serial}
          className="script-pane"
          role="tabpanel"
          aria-label={pane}
          tabIndex={0}
        >
          {pane === 'Reference' ? (
            <Reference />
          ) : outputs.length > 0 ? (
            <Outputs
              outputs={outputs}
              goTo={current ? (line) => editor.current!.goTo(line) : undefined}
            />
          ) : phase === 'idle' ? (
            <div className="placeholder">
              <strong>Text, tables, plots and graphs appear here.</strong>
              <p>
                The first run loads Python, about 13 MB. Scripts run in this tab, and reach neither
                the network nor what the app has stored.
              </p>
            </div>
          ) : (
            phase === 'done' && <p className="placeholder">The script showed nothing.</p>
          )}
        </div>
      </section>
    </main>
  );
}
