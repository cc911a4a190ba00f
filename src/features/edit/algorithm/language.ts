// How an algorithm's text is shown.
import { StreamLanguage } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { KEYWORDS } from '../../../../sim-engine/algorithms';

const COLOURS = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^#.*/)) return 'comment';
    if (stream.match(/^["“][^"”]*["”]?/)) return 'string';
    if (stream.match(/^\d\w*/)) return 'number';
    const begins = /(^|;)\s*$/.test(stream.string.slice(0, stream.pos));
    if (!stream.match(/^\w[\w-]*/)) return (stream.next(), null);
    const isKeyword = KEYWORDS.includes(stream.current().toLowerCase());
    return begins && isKeyword && !stream.match(/^\s*[=[.,]/, false) ? 'keyword' : null;
  },
});

export const ALGORITHM_TEXT = [COLOURS, EditorView.lineWrapping];
