// How a formula's text is coloured.
import { StreamLanguage } from '@codemirror/language';

export const THREE_OPERAND = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^(#|\/\/).*/)) return 'comment';
    if (stream.match(/^([XYL]|Z{1,3}|XZ)[1-5]\b/)) return 'keyword';
    if (stream.match(/^\d\w*/)) return 'number';
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
});
