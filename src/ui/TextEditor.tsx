// A small code editor whose lines can carry messages.
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  type ReactElement,
  type Ref,
} from 'react';
import { CODE_STYLE } from './code-style';
import styles from './TextEditor.module.css';

export interface TextHandle {
  goTo(line: number): void;
}

export interface Mark {
  /** A message without one is not shown here. */
  line?: number;
  message: string;
  severity?: Diagnostic['severity'];
}

interface Props {
  label: string;
  /** It must not change. */
  language: Extension;
  text: string;
  marks: Mark[];
  className?: string;
  ref: Ref<TextHandle>;
  onChange(text: string): void;
}

const THEME = EditorView.theme({
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-tooltip': { background: 'var(--panel)', border: '1px solid var(--strong-line)' },
  '.cm-diagnostic': { maxWidth: '32rem' },
  '.cm-lintRange-error': { backgroundColor: 'color-mix(in srgb, var(--bad) 14%, transparent)' },
});

function rangeOf({ state: { doc } }: EditorView, line: number): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  return { from: from + text.length - text.trimStart().length, to };
}

export function TextEditor(props: Props): ReactElement {
  const { label, language, text, marks, className = '', ref, onChange } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const given = text.replace(/\r\n?/g, '\n');
  const present = useEffectEvent(() => given);
  const report = useEffectEvent((typed: string) => typed !== given && onChange(typed));
  useEffect(() => {
    const extensions = [
      CODE_STYLE,
      history(),
      language,
      THEME,
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      // A question mark is text here, and not the key for help.
      EditorView.domEventHandlers({
        keydown: (event) => void (event.key === '?' && event.stopPropagation()),
      }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && report(state.doc.toString()),
      ),
    ];
    const view = new EditorView({ doc: present(), extensions, parent: parent.current! });
    editor.current = view;
    return () => view.destroy();
  }, [label, language]);
  useEffect(() => {
    const view = editor.current!;
    const { doc } = view.state;
    // As a change of its own, so that Undo brings back what it replaced.
    if (doc.toString() !== given)
      view.dispatch({
        changes: { from: 0, to: doc.length, insert: given },
        annotations: isolateHistory.of('full'),
      });
  }, [given]);
  useEffect(() => {
    const view = editor.current!;
    const shown = marks.flatMap(({ line, message, severity = 'error' }) =>
      line ? { ...rangeOf(view, line), severity, message } : [],
    );
    view.dispatch(setDiagnostics(view.state, shown));
  }, [marks]);
  useImperativeHandle(ref, () => ({
    goTo(line) {
      const view = editor.current!;
      const { from } = rangeOf(view, line);
      view.dispatch({
        selection: { anchor: from },
        effects: EditorView.scrollIntoView(from, { y: 'center' }),
      });
      view.focus();
    },
  }));
  return <div className={`${styles.editor} ${className}`} ref={parent} />;
}
