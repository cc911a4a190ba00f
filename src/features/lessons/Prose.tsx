import type { ReactNode } from 'react';
import { fillText, type Lookup } from '../../../sim-engine/studies';

/** A lesson's text: its values filled in, with **bold** and `code`, and no other markup. */
export function Prose({ text, lookup }: { text: string; lookup: Lookup }): ReactNode {
  return fillText(text, lookup)
    .split(/(\*\*.+?\*\*|`.+?`)/)
    .map((piece, i) => {
      if (i % 2 === 0) return piece;
      return piece[0] === '`' ? (
        <code key={i}>{piece.slice(1, -1)}</code>
      ) : (
        <strong key={i}>{piece.slice(2, -2)}</strong>
      );
    });
}
