// How an algorithm's text is coloured.
import { StreamLanguage } from '@codemirror/language';
import { KEYWORDS } from '../../../../sim-engine/algorithms';

export const ALGORITHM_TEXT = StreamLanguage.define({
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
