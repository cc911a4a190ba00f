// A line of generated assembly, before it becomes text.
import { instructionCycles, type Extension, type Mnemonic } from '../isa';

/** A word of a field operation's operand or result. */
export interface Touch {
  role: 'a' | 'b' | 'result';
  word: number;
}

export interface CodeLine {
  mnemonic: Mnemonic;
  operands: string;
  comment?: string;
  /** A comment on a line of its own, above this one. */
  heading?: string;
  touch?: Touch;
}

export const line = (mnemonic: Mnemonic, operands = '', comment?: string): CodeLine => ({
  mnemonic,
  operands,
  comment,
});

/** Code without a `bnez` takes the same time whatever its data. */
export function duration(lines: CodeLine[], extension: Extension): number {
  return lines.reduce((sum, { mnemonic }) => sum + instructionCycles(mnemonic, extension), 0);
}

export function formatLines(lines: CodeLine[]): string[] {
  return lines.flatMap(({ mnemonic, operands, comment, heading }) => {
    const text = `  ${mnemonic.padEnd(4)} ${operands}`;
    return [
      ...(heading ? [`  ; ${heading}`] : []),
      comment ? `${text.padEnd(24)} ; ${comment}` : text.trimEnd(),
    ];
  });
}
