import { indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit, StreamLanguage } from '@codemirror/language';
import { python } from '@codemirror/legacy-modes/mode/python';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { useMemo, type ReactElement, type Ref } from 'react';
import { MAX_SCRIPT_CHARACTERS } from './script';
import styles from './ScriptEditor.module.css';
import { editScript, refuseLongScript, type OpenScript } from './scripts';
import { desk } from './work';
import { useStore } from '../../ui/store';
import { TextEditor, type Mark, type TextHandle } from '../../ui/TextEditor';

interface Props {
  script: OpenScript;
  /** Where the last run of this very text failed. */
  fault?: Mark;
  ref: Ref<TextHandle>;
}

const PYTHON: Extension = [
  StreamLanguage.define(python),
  bracketMatching(),
  indentOnInput(),
  indentUnit.of('    '),
  // Mod-Enter runs the script, from anywhere on the screen, and so must not also add a line.
  keymap.of([{ key: 'Mod-Enter', run: () => true }, indentWithTab]),
  EditorView.contentAttributes.of({ 'aria-describedby': 'script-keys' }),
  EditorState.changeFilter.of(({ newDoc }) => {
    const fits = newDoc.length <= MAX_SCRIPT_CHARACTERS;
    if (!fits) refuseLongScript();
    return fits;
  }),
];

export function ScriptEditor({ script, fault, ref }: Props): ReactElement {
  // Each script has its own history, so that Undo never brings another's text into it.
  const turns = useStore(desk, (state) => state.turns);
  const marks = useMemo(() => (fault ? [fault] : []), [fault]);
  return (
    <TextEditor
      key={turns}
      className={styles.editor}
      ref={ref}
      label="Script"
      language={PYTHON}
      text={script.text}
      marks={marks}
      onChange={(text) => editScript(script, { text })}
    />
  );
}
