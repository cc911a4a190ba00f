import { StreamLanguage, type StreamParser } from '@codemirror/language';
import { c } from '@codemirror/legacy-modes/mode/clike';
import { json } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { shell } from '@codemirror/legacy-modes/mode/shell';
import { tcl } from '@codemirror/legacy-modes/mode/tcl';
import { verilog } from '@codemirror/legacy-modes/mode/verilog';
import { yaml } from '@codemirror/legacy-modes/mode/yaml';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useRef, type ReactElement } from 'react';
import { CODE_STYLE } from './code-style';
import styles from './CodeView.module.css';

const LANGUAGES: [RegExp, StreamParser<unknown>][] = [
  [/\.s?vh?$/, verilog],
  [/\.json$/, json],
  [/(\.sh|\.pcf|\.lpf|Makefile)$/, shell],
  [/\.(tcl|xdc)$/, tcl],
  [/\.core$/, yaml],
  [/\.[ch]$/, c],
  [/\.py$/, python],
];

interface Props {
  name: string;
  text: string;
  /** By default, the name tells it. */
  language?: Extension;
}

export function CodeView({ name, text, language }: Props): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const parser = LANGUAGES.find(([pattern]) => pattern.test(name))?.[1];
    const extensions = [
      CODE_STYLE,
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ 'aria-label': name, tabindex: '0' }),
      language ?? (parser ? StreamLanguage.define(parser) : EditorView.lineWrapping),
    ];
    const editor = new EditorView({ doc: text, extensions, parent: parent.current! });
    return () => editor.destroy();
  }, [name, text, language]);
  return <div className={styles.view} ref={parent} />;
}
