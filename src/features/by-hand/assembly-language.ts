// How a program's text is coloured.
import { StreamLanguage } from '@codemirror/language';
import { findInstruction } from '../../../sim-engine/compile';

export const ASSEMBLY = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^(#|\/\/|;).*/)) return 'comment';
    if (stream.match(/^(\.\w+|\w+\s*:)/)) return 'labelName';
    if (stream.match(/^\d\w*/)) return 'number';
    const opens = /^\s*(\w+\s*:\s*)?$/.test(stream.string.slice(0, stream.pos));
    if (stream.match(/^\w+/)) return opens && findInstruction(stream.current()) ? 'keyword' : null;
    stream.next();
    return null;
  },
  languageData: { commentTokens: { line: '#' } },
});
