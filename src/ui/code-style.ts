// How code looks, in the viewer and in the editors.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

export const CODE_STYLE: Extension = [
  lineNumbers(),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: 'var(--muted)' },
      { tag: [tags.keyword, tags.meta], color: 'var(--accent)' },
      { tag: [tags.number, tags.string], color: 'var(--good)' },
      { tag: [tags.labelName, tags.definition(tags.variableName)], fontWeight: '700' },
    ]),
  ),
  EditorView.theme({
    '&': { height: '100%', isolation: 'isolate' },
    '&:focus-within': { outline: '2px solid var(--accent)', outlineOffset: '-2px' },
    // Otherwise the gutter covers one side of the focus ring.
    '.cm-scroller': { zIndex: '-1', fontFamily: 'var(--mono)', lineHeight: '1.55' },
    '.cm-gutters': { background: 'var(--panel)', color: 'var(--muted)', border: 'none' },
    '.cm-lineNumbers .cm-gutterElement': { padding: '0 1rem 0 0.75rem' },
  }),
];
